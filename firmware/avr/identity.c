#include "identity.h"

#include <avr/eeprom.h>
#include <avr/io.h>
#include <util/delay.h>

#include "adxl345.h"

#define STORED_ID ((uint32_t *)0)
#define STORED_BOOTS ((uint16_t *)4)

// The supply, from how large the chip's own 1.1 V reference looks beside it. That reference is good to 10%.
static uint16_t millivolts(void) {
    ADMUX = _BV(REFS0) | _BV(MUX3) | _BV(MUX2) | _BV(MUX1);
    ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
    _delay_ms(1);
    ADCSRA |= _BV(ADSC);
    loop_until_bit_is_clear(ADCSRA, ADSC);
    uint16_t reading = ADC;
    ADCSRA = 0;
    return reading ? 1100UL * 1024 / reading : 0;
}

// The chip has no documented serial number, so a new die draws one from its accelerometer's noise.
static uint32_t drawn_id(void) {
    uint32_t id = 1;
    for (uint8_t i = 0; i < 40; i++) {
        _delay_ms(11);
        Vector noise = adxl345_read();
        id = (((id * 16777619 ^ (uint16_t)noise.x) * 16777619 ^ (uint16_t)noise.y) * 16777619) ^ (uint16_t)noise.z;
    }
    return id >> 1;  // never all ones, which is an erased EEPROM
}

Report identity_begin(void) {
    if (eeprom_read_dword(STORED_ID) == UINT32_MAX) eeprom_update_dword(STORED_ID, drawn_id());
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
