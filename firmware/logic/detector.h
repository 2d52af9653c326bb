// Tells a throw from a nudge, given one acceleration a tick.
#pragma once

#include <stdbool.h>

#include "report.h"

#define DETECTOR_MEMORY 12

typedef struct {
    Vector last;
    uint16_t steps[DETECTOR_MEMORY];  // how far the acceleration moved in each of the latest ticks
    uint8_t next, still_ticks;
    bool has_begun, is_moving;
} Detector;

// MOVING as a motion begins, THROWN or NUDGED as it ends, and else 0. A detector starts as all zeros.
uint8_t detector_feed(Detector *detector, const Vector *sample);
