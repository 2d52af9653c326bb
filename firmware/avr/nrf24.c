#include "nrf24.h"

#include <avr/io.h>
#include <util/delay.h>

enum { CE = _BV(PB1), CSN = _BV(PB2), MOSI = _BV(PB3), SCK = _BV(PB5) };
enum { WRITE = 0x20, READ_PAYLOAD = 0x61, WRITE_PAYLOAD = 0xA0, FLUSH_TX = 0xE1, NOP = 0xFF };
enum {
    CONFIG = 0x00, EN_AA = 0x01, EN_RXADDR = 0x02, SETUP_AW = 0x03, SETUP_RETR = 0x04, RF_CH = 0x05, RF_SETUP = 0x06,
    STATUS = 0x07, RX_ADDR_P0 = 0x0A, TX_ADDR = 0x10, RX_PW_P0 = 0x11
};
enum { TWO_BYTE_CRC = 0x0C, POWER_UP = 0x02, RECEIVER = 0x01 };
enum { SENT = 0x20, GAVE_UP = 0x10, ALL_FLAGS = 0x70, NOTHING_RECEIVED = 0x0E };
enum { PIPE_0 = 0x01, FIVE_BYTES = 0x03, ONE_MBPS_FULL_POWER = 0x06, RETRIES = 15 };

// All dice share one address, and say in the payload which they are. The chip's six pipes would be too few.
static const uint8_t address[5] = {0xD1, 0xCE, 0x7A, 0xB1, 0xE5};

static uint8_t exchange(uint8_t byte) {
    SPDR = byte;
    loop_until_bit_is_set(SPSR, SPIF);
    return SPDR;
}

// Returns the status register, which the chip sends during every command.
static uint8_t command(uint8_t code, const void *out, void *in, uint8_t count) {
    PORTB &= ~CSN;
    uint8_t status = exchange(code);
    for (uint8_t i = 0; i < count; i++) {
        uint8_t byte = exchange(out ? ((const uint8_t *)out)[i] : NOP);
        if (in) ((uint8_t *)in)[i] = byte;
    }
    PORTB |= CSN;
    return status;
}

static void set(uint8_t reg, uint8_t value) { command(WRITE | reg, &value, 0, 1); }

bool nrf24_begin(uint8_t spread) {
    PORTB = (PORTB | CSN) & ~CE;
    DDRB |= CE | CSN | MOSI | SCK;
    SPCR = _BV(SPE) | _BV(MSTR);
    set(CONFIG, TWO_BYTE_CRC);
    set(EN_AA, PIPE_0);
    set(EN_RXADDR, PIPE_0);
    set(SETUP_AW, FIVE_BYTES);
    set(SETUP_RETR, (1 + spread % 8) << 4 | RETRIES);  // 0.5 to 2.25 ms apart
    set(RF_CH, CHANNEL);
    set(RF_SETUP, ONE_MBPS_FULL_POWER);
    command(WRITE | RX_ADDR_P0, address, 0, sizeof address);
    command(WRITE | TX_ADDR, address, 0, sizeof address);
    set(RX_PW_P0, sizeof(Report));
    // What was received is not flushed: after a reset it has been acknowledged, and must still be passed on.
    uint8_t width;
    command(RX_PW_P0, 0, &width, 1);
    return width == sizeof(Report);
}

static void power_up(uint8_t role) {
    set(CONFIG, TWO_BYTE_CRC | POWER_UP | role);
    _delay_ms(5);  // the datasheet's slowest crystal takes 4.5 ms
}

bool nrf24_send(const Report *report) {
    power_up(0);
    command(FLUSH_TX, 0, 0, 0);
    set(STATUS, ALL_FLAGS);
    command(WRITE_PAYLOAD, report, 0, sizeof *report);
    PORTB |= CE;
    _delay_us(15);
    PORTB &= ~CE;
    uint8_t status = 0;
    // Bounded, so that a radio that has come loose cannot drain the battery.
    for (uint8_t wait = 0; wait < 120 && !(status & (SENT | GAVE_UP)); wait++) {
        _delay_us(500);
        status = command(NOP, 0, 0, 0);
    }
    set(CONFIG, TWO_BYTE_CRC);
    return (status & (SENT | GAVE_UP)) == SENT;
}

void nrf24_listen(void) {
    power_up(RECEIVER);
    PORTB |= CE;
}

bool nrf24_receive(Report *report) {
    if ((command(NOP, 0, 0, 0) & NOTHING_RECEIVED) == NOTHING_RECEIVED) return false;
    command(READ_PAYLOAD, 0, report, sizeof *report);
    set(STATUS, ALL_FLAGS);
    return true;
}
