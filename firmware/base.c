// The base station: passes on what any number of dice send, and remembers the last word of sixteen.
#include <util/delay.h>

#include "avr/host.h"
#include "avr/nrf24.h"

#define HELLO "HELLO,tableside-dice,1,base-" VERSION
enum { REMEMBERED = 16, STEPS_A_BEAT = 1000 / HOST_STEP_MS };

static Report latest[REMEMBERED];
static uint8_t known, oldest;

static void remember(const Report *report) {
    uint8_t slot = 0;
    while (slot < known && latest[slot].die != report->die) slot++;
    if (slot == REMEMBERED) {
        slot = oldest++ % REMEMBERED;
    } else if (slot == known) {
        known++;
    }
    latest[slot] = *report;
    latest[slot].state = RESTING;
}

int main(void) {
    host_begin();
    _delay_ms(100);  // the radio's own power-on reset
    bool has_radio = nrf24_begin(0), has_host = false;
    for (uint8_t step = 0;; step = (step + 1) % STEPS_A_BEAT) {
        if (host_has_asked()) {
            host_send(HELLO);
            for (uint8_t slot = 0; slot < known; slot++) host_report(&latest[slot]);
            // Until a host listens, nothing is acknowledged, so the dice keep their throws.
            if (has_radio && !has_host) nrf24_listen();
            has_host = true;
        } else if (step == 0) {
            host_send(!has_host ? HELLO : has_radio ? "BEAT" : "FAULT,radio");
        }
        Report report;
        if (has_radio && has_host && nrf24_receive(&report)) {
            host_report(&report);
            remember(&report);
        } else {
            host_wait();
        }
    }
}
