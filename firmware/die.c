// The radio die: asleep until it is moved, and then awake for a moment eight times a second.
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <avr/wdt.h>
#include <string.h>
#include <util/delay.h>

#include "avr/adxl345.h"
#include "avr/identity.h"
#include "avr/nrf24.h"
#include "logic/detector.h"
#include "logic/outbox.h"
#include "logic/wire.h"

enum { IDLE_TICKS = 2000 / TICK_MS };

typedef struct {
    Detector detector;
    Outbox outbox;
    uint16_t seal;
} Memory;

// Not cleared by a reset, since a hard landing is just what makes a battery's contact bounce.
// A reset can catch either one half written, but never both.
static Memory kept __attribute__((section(".noinit"))), spare __attribute__((section(".noinit")));

static volatile bool has_ticked;

ISR(WDT_vect) { has_ticked = true; }
EMPTY_INTERRUPT(PCINT2_vect)

static uint16_t seal(void) { return wire_crc(&kept, sizeof kept - sizeof kept.seal); }

static void keep(void) {
    kept.seal = seal();
    spare = kept;
}

static void recall(void) {
    if (kept.seal != seal()) kept = spare;
    if (kept.seal != seal()) memset(&kept, 0, sizeof kept);
    keep();
}

static void set_watchdog(uint8_t setting) {
    cli();
    wdt_reset();
    MCUSR = 0;
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = setting;
    sei();
}

static void start_ticking(void) { set_watchdog(_BV(WDIE) | _BV(WDP1) | _BV(WDP0)); }

static bool is_tick_due(void) { return has_ticked; }

static void sleep_until(bool (*is_due)(void)) {
    set_sleep_mode(SLEEP_MODE_PWR_DOWN);
    // The instruction after `sei` always runs, so no interrupt can slip in between the test and the sleep.
    cli();
    while (!is_due()) {
        sleep_enable();
        sei();
        sleep_cpu();
        sleep_disable();
        cli();
    }
    sei();
}

static void sleep_for_a_tick(void) {
    sleep_until(is_tick_due);
    has_ticked = false;
    WDTCSR |= _BV(WDIE);
}

static void sleep_until_moved(void) {
    set_watchdog(0);
    adxl345_watch();
    PCMSK2 = _BV(PCINT18);
    PCICR = _BV(PCIE2);
    sleep_until(adxl345_has_stirred);
    PCICR = 0;
    adxl345_measure();
    start_ticking();
}

int main(void) {
    start_ticking();
    ACSR = _BV(ACD);
    _delay_ms(100);  // the radio's own power-on reset
    // With no accelerometer there is no noise to draw an id from, and nothing to report.
    while (!adxl345_is_there()) sleep_for_a_tick();
    adxl345_measure();
    Report report = identity_begin();
    nrf24_begin(report.die);
    recall();
    outbox_add(&kept.outbox, &report);

    for (uint8_t idle = 0;;) {
        Vector sample = adxl345_read();
        uint8_t event = detector_feed(&kept.detector, &sample);
        if (event) {
            identity_advance(&report, event, sample);
            outbox_add(&kept.outbox, &report);
        }
        keep();
        const Report *next = outbox_next(&kept.outbox);
        outbox_tick(&kept.outbox, next && nrf24_send(next));
        keep();

        idle = next || kept.detector.is_moving ? 0 : idle + 1;
        if (idle > IDLE_TICKS) {
            sleep_until_moved();
            idle = 0;
        } else {
            sleep_until(is_tick_due);
        }
        has_ticked = false;
        WDTCSR |= _BV(WDIE);  // the chip leaves this set, but simavr does not
    }
}
