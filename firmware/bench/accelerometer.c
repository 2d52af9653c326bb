// An ADXL345 on four-wire SPI, with its activity interrupt.
#include <math.h>
#include <simavr/avr_ioport.h>
#include <stdlib.h>
#include <string.h>

#include "models.h"

static avr_irq_t *pin(avr_t *avr, char port, int number) {
    return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(port), number);
}

static bool is_measuring(const Accelerometer *chip) { return chip->registers[0x2D] & 0x08; }

static void latch(Accelerometer *chip) {
    int range = chip->registers[0x31] & 3;
    double limit = 2 << range, counts_a_g = chip->registers[0x31] & 0x08 ? 256 : 256 >> range;
    for (int axis = 0; axis < 3 && is_measuring(chip); axis++) {
        int16_t counts = fmax(-limit, fmin(limit, chip->now[axis])) * counts_a_g + (drand48() - 0.5) * 5;
        memcpy(&chip->registers[0x32 + 2 * axis], &counts, 2);
    }
}

static void on_select(avr_irq_t *irq, uint32_t level, void *param) {
    Accelerometer *chip = param;
    chip->is_selected = !level && !chip->is_unwired;
    if (chip->is_unwired) avr_raise_irq(pin(chip->avr, 'C', 3), 0);
    chip->bits = 0;
    if (chip->is_selected) latch(chip);
}

static void on_data(avr_irq_t *irq, uint32_t level, void *param) { ((Accelerometer *)param)->data_in = level; }

static void on_byte(Accelerometer *chip) {
    if (chip->bits == 8) {
        chip->is_reading = chip->shift_in & 0x80;
        chip->steps_on = chip->shift_in & 0x40;
        chip->address = chip->shift_in & 0x3F;
    } else {
        if (!chip->is_reading) chip->registers[chip->address] = chip->shift_in;
        if (!chip->is_reading && chip->address == 0x2E) memcpy(chip->reference, chip->now, sizeof chip->now);
        if (chip->is_reading && chip->address == 0x30) chip->registers[0x30] = 0;
        chip->address = (chip->address + chip->steps_on) & 0x3F;
    }
    chip->shift_out = chip->is_reading ? chip->registers[chip->address] : 0;
}

static void on_clock(avr_irq_t *irq, uint32_t level, void *param) {
    Accelerometer *chip = param;
    if (!chip->is_selected) return;
    if (!level) {
        avr_raise_irq(pin(chip->avr, 'C', 3), chip->shift_out >> 7);
        chip->shift_out <<= 1;
        return;
    }
    chip->shift_in = chip->shift_in << 1 | chip->data_in;
    if (++chip->bits % 8 == 0) on_byte(chip);
}

void accelerometer_attach(Accelerometer *chip, avr_t *avr) {
    *chip = (Accelerometer){.avr = avr, .rest = {0, 0, 1}, .now = {0, 0, 1}, .registers = {0xE5}};
    avr_irq_register_notify(pin(avr, 'C', 0), on_select, chip);
    avr_irq_register_notify(pin(avr, 'C', 1), on_clock, chip);
    avr_irq_register_notify(pin(avr, 'C', 2), on_data, chip);
}

void accelerometer_step(Accelerometer *chip, long ms) {
    if (ms % 20) return;
    uint8_t *registers = chip->registers, control = registers[0x27];
    for (int axis = 0; axis < 3; axis++) {
        chip->now[axis] = chip->rest[axis] + (ms < chip->moving_until_ms) * chip->violence * (2 * drand48() - 1);
        double seen = fabs(chip->now[axis] - (control & 0x80 ? chip->reference[axis] : 0));
        bool is_watched = is_measuring(chip) && registers[0x2E] & 0x10 && control & 0x40 >> axis;
        if (is_watched && seen > registers[0x24] * 0.0625) registers[0x30] |= 0x10;
    }
    avr_raise_irq(pin(chip->avr, 'D', 2), (registers[0x30] & registers[0x2E] & ~registers[0x2F]) != 0);
}
