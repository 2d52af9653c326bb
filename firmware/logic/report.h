// What a die says. The radio carries these bytes as they are, so both ends must be built from this file.
#pragma once

#include <stdint.h>

enum { MOVING = 'M', THROWN = 'T', NUDGED = 'N', RESTING = 'R' };

// In a report's millivolts: they are a lithium cell's, which is flat at a level that is full for a coin cell.
#define IS_LITHIUM 0x8000u

typedef struct __attribute__((packed)) {
    int16_t x, y, z;  // thousandths of g
} Vector;

typedef struct __attribute__((packed)) {
    uint32_t die;
    uint16_t boot, seq;
    uint8_t state;
    Vector gravity;
    uint16_t millivolts;  // 0 if they are not measured
    uint16_t age_ms;  // how long it has waited to be sent
} Report;

// The watchdog's period, and near the rate of the recordings that the detector was tuned on.
#define TICK_MS 125
