#include "host.h"

#include <avr/interrupt.h>
#include <avr/sleep.h>

#include "../logic/wire.h"

#define BAUD 115200UL

static volatile bool has_asked, has_stepped;

ISR(USART_RX_vect) {
    static uint8_t matched;
    if (wire_hears_query(&matched, UDR0)) has_asked = true;
}

ISR(TIMER0_COMPA_vect) { has_stepped = true; }

void host_begin(void) {
    // At double speed, 16 MHz comes within 2.1% of the rate.
    UCSR0A = _BV(U2X0);
    UBRR0 = (F_CPU + 4 * BAUD) / (8 * BAUD) - 1;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
    TCCR0A = _BV(WGM01);
    TCCR0B = _BV(CS02) | _BV(CS00);
    OCR0A = F_CPU / 1024 * HOST_STEP_MS / 1000 - 1;
    TIMSK0 = _BV(OCIE0A);
    sei();
}

static void write(const char *line) {
    for (; *line; line++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *line;
    }
}

void host_send(const char *body) {
    char line[WIRE_LINE];
    wire_plain(line, body);
    write(line);
}

void host_report(const Report *report) {
    char line[WIRE_LINE];
    wire_report(line, report);
    write(line);
}

bool host_has_asked(void) {
    if (!has_asked) return false;
    has_asked = false;
    return true;
}

void host_wait(void) {
    set_sleep_mode(SLEEP_MODE_IDLE);
    while (!has_stepped) sleep_mode();
    has_stepped = false;
}
