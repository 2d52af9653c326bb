#include "adxl345.h"

#include <avr/io.h>

// It has pins of its own: while deselected it listens for I2C, and could take the radio's traffic for that.
enum { CS = _BV(PC0), CLOCK = _BV(PC1), OUT = _BV(PC2), IN = _BV(PC3) };
enum {
    DEVID = 0x00, THRESH_ACT = 0x24, ACT_INACT_CTL = 0x27, BW_RATE = 0x2C, POWER_CTL = 0x2D, INT_ENABLE = 0x2E,
    INT_SOURCE = 0x30, DATA_FORMAT = 0x31, DATAX0 = 0x32
};
enum { READ = 0x80, SEVERAL = 0x40 };
enum { IDENTITY = 0xE5, MEASURE = 0x08, FULL_RESOLUTION_16_G = 0x0B, AT_100_HZ = 0x0A, LOW_POWER_25_HZ = 0x18 };
enum { ACTIVITY = 0x10, ANY_AXIS_CHANGES = 0xF0, EIGHTH_OF_A_G = 2 };

// SPI mode 3: the clock idles high, and both ends read on its rising edge.
static uint8_t exchange(uint8_t byte) {
    for (uint8_t bit = 0; bit < 8; bit++) {
        PORTC &= ~CLOCK;
        PORTC = byte & 0x80 ? PORTC | OUT : PORTC & ~OUT;
        PORTC |= CLOCK;
        byte = byte << 1 | !!(PINC & IN);
    }
    return byte;
}

static void transfer(uint8_t command, uint8_t *bytes, uint8_t count) {
    PORTC |= CS | CLOCK;
    DDRC |= CS | CLOCK | OUT;
    PORTC &= ~CS;
    exchange(command);
    for (uint8_t i = 0; i < count; i++) bytes[i] = exchange(bytes[i]);
    PORTC |= CS;
}

static uint8_t access(uint8_t command, uint8_t value) {
    transfer(command, &value, 1);
    return value;
}

bool adxl345_is_there(void) { return access(READ | DEVID, 0) == IDENTITY; }

void adxl345_measure(void) {
    access(INT_ENABLE, 0);
    access(DATA_FORMAT, FULL_RESOLUTION_16_G);
    access(BW_RATE, AT_100_HZ);
    access(POWER_CTL, MEASURE);
}

Vector adxl345_read(void) {
    int16_t raw[3] = {0};
    transfer(READ | SEVERAL | DATAX0, (uint8_t *)raw, sizeof raw);
    // 256 counts are one g.
    return (Vector){raw[0] * 125L / 32, raw[1] * 125L / 32, raw[2] * 125L / 32};
}

void adxl345_watch(void) {
    access(BW_RATE, LOW_POWER_25_HZ);
    access(THRESH_ACT, EIGHTH_OF_A_G);
    access(ACT_INACT_CTL, ANY_AXIS_CHANGES);
    access(READ | INT_SOURCE, 0);
    access(INT_ENABLE, ACTIVITY);
}

bool adxl345_has_stirred(void) { return PIND & _BV(PD2); }
