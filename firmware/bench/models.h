// Models of the chips round a simulated ATmega328P, at the level of their pins.
#pragma once

#include <simavr/sim_avr.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    avr_t *avr;
    double rest[3], now[3];  // in g
    double violence;
    long moving_until_ms;
    double reference[3];
    uint8_t registers[64], shift_in, shift_out, address;
    int bits;
    bool is_selected, is_reading, steps_on, data_in, is_unwired;
} Accelerometer;

void accelerometer_attach(Accelerometer *chip, avr_t *avr);
void accelerometer_step(Accelerometer *chip, long ms);

typedef struct {
    uint8_t bytes[32];
    int length, id;
} Packet;

typedef struct {
    avr_t *avr;
    uint8_t registers[32][5], command;
    int position;
    bool is_selected, is_enabled, is_sending;
    Packet outgoing, received[3], last_heard;
    int waiting, tries;
    long next_try_ms;
    avr_cycle_count_t powered_at;
} Radio;

void radio_attach(Radio *radio, avr_t *avr);
bool radio_is_powered(const Radio *radio);

// A millisecond of the air. `loss` is the share of packets that is lost, and of acknowledgements too.
void radio_step(Radio *sender, Radio *receiver, long ms, double loss);

extern long radio_packets, radio_packets_lost;
