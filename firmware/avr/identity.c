#include "identity.h"

#include <avr/eeprom.h>
#include <avr/io.h>
#include <util/delay.h>

#include "adxl345.h"

#define STORED_ID ((uint32_t *)0)
#define STORED_BOOTS ((uint16_t *)4)

enum { CELL_PIN = _BV(PC4), REGULATED_MILLIVOLTS = 3300, LEAST_READING = 256, NOISE_SAMPLES = 40 };

// The supply is the regulator's, and tells nothing until the cell is spent. So half of the cell is brought to A4.
// Without those two resistors the pin stays as empty as it was left, and the answer is 0.
static uint16_t millivolts(void) {
    ADMUX = _BV(REFS0) | _BV(MUX2);
    ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
    DIDR0 = _BV(ADC4D);
    DDRC |= CELL_PIN;
    _delay_us(10);
    DDRC &= ~CELL_PIN;
    _delay_ms(1);
    ADCSRA |= _BV(ADSC);
    loop_until_bit_is_clear(ADCSRA, ADSC);
    uint16_t reading = ADC;
    ADCSRA = 0;
    return reading < LEAST_READING ? 0 : IS_LITHIUM | (uint16_t)(2UL * REGULATED_MILLIVOLTS * reading / 1024);
}

static uint32_t mixed(uint32_t id, Vector noise) {
    return (((id * 16777619 ^ (uint16_t)noise.x) * 16777619 ^ (uint16_t)noise.y) * 16777619) ^ (uint16_t)noise.z;
}

// The chip has no documented serial number, so a new die draws one from its accelerometer's noise.
static uint32_t drawn_id(void) {
    uint32_t id = 1;
    for (uint8_t i = 0; i < NOISE_SAMPLES; i++) {
        _delay_ms(11);
        id = mixed(id, adxl345_read());
    }
    return id >> 1;  // never all ones, which is an erased EEPROM
}

// What firmware 1.0 drew with no sensor there, from a line that stayed low or high. Every such die has the same.
static bool is_noiseless(uint32_t stored) {
    uint32_t low = 1, high = 1;
    for (uint8_t i = 0; i < NOISE_SAMPLES; i++) {
        low = mixed(low, (Vector){0, 0, 0});
        high = mixed(high, (Vector){-3, -3, -3});
    }
    return stored == low >> 1 || stored == high >> 1;
}

Report identity_begin(void) {
    uint32_t stored = eeprom_read_dword(STORED_ID);
    if (stored == UINT32_MAX || is_noiseless(stored)) eeprom_update_dword(STORED_ID, drawn_id());
    eeprom_update_word(STORED_BOOTS, eeprom_read_word(STORED_BOOTS) + 1);
    _delay_ms(12);  // until the accelerometer's first sample
    Report report = {.die = eeprom_read_dword(STORED_ID), .boot = eeprom_read_word(STORED_BOOTS)};
    identity_advance(&report, RESTING, adxl345_read());
    return report;
}

void identity_advance(Report *report, uint8_t state, Vector gravity) {
    report->seq++;
    report->state = state;
    report->gravity = gravity;
    report->millivolts = millivolts();
}
