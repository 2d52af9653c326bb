// An nRF24L01+ on SPI, with its acknowledgements, retries and three-deep receive queue.
#include <simavr/avr_ioport.h>
#include <simavr/avr_spi.h>
#include <stdlib.h>
#include <string.h>

#include "models.h"

enum { CONFIG, EN_AA, EN_RXADDR, SETUP_AW, SETUP_RETR, RF_CH, RF_SETUP, STATUS };
enum { RX_ADDR_P0 = 0x0A, TX_ADDR = 0x10, RX_PW_P0 = 0x11 };

long radio_packets, radio_packets_lost;

static uint8_t reg(const Radio *radio, int number) { return radio->registers[number][0]; }

bool radio_is_powered(const Radio *radio) { return reg(radio, CONFIG) & 2; }

static bool is_ready(const Radio *radio) {
    return radio_is_powered(radio) && radio->avr->cycle - radio->powered_at > radio->avr->frequency * 0.0045;
}

static void write_register(Radio *radio, int number, int index, uint8_t byte) {
    if (number == CONFIG && byte & 2 && !radio_is_powered(radio)) radio->powered_at = radio->avr->cycle;
    if (number == CONFIG && !(byte & 2)) radio->is_sending = false;
    radio->registers[number][index % 5] = number == STATUS ? reg(radio, STATUS) & ~byte : byte;
}

static void on_byte(avr_irq_t *irq, uint32_t byte, void *param) {
    Radio *radio = param;
    if (!radio->is_selected) return;
    int index = radio->position++ - 1, number = radio->command & 0x1F;
    uint8_t answer = 0;
    if (index < 0) {
        radio->command = byte;
        answer = reg(radio, STATUS) | (radio->waiting ? 0 : 0x0E);
        if (byte == 0xE1 || byte == 0xA0) radio->outgoing = (Packet){.id = (radio->outgoing.id + (byte == 0xA0)) % 4};
        if (byte == 0xE2) radio->waiting = 0;
    } else if (radio->command < 0x20) {
        answer = radio->registers[number][index % 5];
    } else if (radio->command < 0x40) {
        write_register(radio, number, index, byte);
    } else if (radio->command == 0x61) {
        answer = radio->received[0].bytes[index % 32];
    } else if (radio->command == 0xA0 && index < 32) {
        radio->outgoing.bytes[radio->outgoing.length++] = byte;
    }
    avr_raise_irq(avr_io_getirq(radio->avr, AVR_IOCTL_SPI_GETIRQ(0), SPI_IRQ_INPUT), answer);
}

static void on_select(avr_irq_t *irq, uint32_t level, void *param) {
    Radio *radio = param;
    if (level && radio->is_selected && radio->command == 0x61 && radio->waiting) {
        memmove(radio->received, radio->received + 1, --radio->waiting * sizeof(Packet));
    }
    radio->is_selected = !level;
    radio->position = radio->command = 0;
}

static void on_enable(avr_irq_t *irq, uint32_t level, void *param) {
    Radio *radio = param;
    radio->is_enabled = level;
    bool is_blocked = reg(radio, CONFIG) & 1 || reg(radio, STATUS) & 0x10;
    if (level && is_ready(radio) && !is_blocked && radio->outgoing.length) {
        radio->is_sending = true;
        radio->tries = radio->next_try_ms = 0;
    }
}

void radio_attach(Radio *radio, avr_t *avr) {
    *radio = (Radio){.avr = avr};
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_SPI_GETIRQ(0), SPI_IRQ_OUTPUT), on_byte, radio);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), 1), on_enable, radio);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('B'), 2), on_select, radio);
}

static bool hears(const Radio *receiver, const Radio *sender) {
    return receiver->avr && is_ready(receiver) && receiver->is_enabled && reg(receiver, CONFIG) & 1 &&
           reg(receiver, EN_RXADDR) & 1 && reg(receiver, RF_CH) == reg(sender, RF_CH) &&
           reg(receiver, SETUP_AW) == reg(sender, SETUP_AW) &&
           !((reg(receiver, RF_SETUP) ^ reg(sender, RF_SETUP)) & 0x28) &&
           !((reg(receiver, CONFIG) ^ reg(sender, CONFIG)) & 0x0C) &&
           !memcmp(receiver->registers[RX_ADDR_P0], sender->registers[TX_ADDR], 5) &&
           reg(receiver, RX_PW_P0) == sender->outgoing.length && receiver->waiting < 3;
}

static bool gets_through(double loss) {
    bool is_lost = drand48() < loss;
    radio_packets++;
    radio_packets_lost += is_lost;
    return !is_lost;
}

void radio_step(Radio *sender, Radio *receiver, long ms, double loss) {
    static long air_taken_ms = -1;
    if (!sender->is_sending || ms < sender->next_try_ms) return;
    // Of two that send in the same millisecond, the second is drowned.
    bool is_heard = air_taken_ms != ms && hears(receiver, sender) && gets_through(loss);
    air_taken_ms = ms;
    if (is_heard && memcmp(&receiver->last_heard, &sender->outgoing, sizeof(Packet))) {
        receiver->last_heard = receiver->received[receiver->waiting++] = sender->outgoing;
        receiver->registers[STATUS][0] |= 0x40;
    }
    // An acknowledgement comes back to pipe 0, which must have the address that was sent to.
    bool can_answer = reg(receiver, EN_AA) & reg(sender, EN_AA) & 1 &&
                      !memcmp(sender->registers[RX_ADDR_P0], sender->registers[TX_ADDR], 5);
    if (is_heard && can_answer && gets_through(loss)) {
        sender->registers[STATUS][0] |= 0x20;
        sender->outgoing.length = sender->is_sending = 0;
    } else if (sender->tries++ == (reg(sender, SETUP_RETR) & 15)) {
        sender->registers[STATUS][0] |= 0x10;
        sender->is_sending = false;
    }
    sender->next_try_ms = ms + 1 + (reg(sender, SETUP_RETR) >> 4) / 4;
}
