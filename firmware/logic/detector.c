#include "detector.h"

// In thousandths of g.
enum { STIRRED = 120, STILL = 60, JOLT = 300, THROW_PATH = 3900 };
// A cheap sensor's offset can pass for a jolt, so a reading that stays still for longer is rest whatever its strength.
enum { TICKS_TO_REST = 3, TICKS_TO_REST_IF_JOLTED = 6 };

static uint16_t length(int32_t x, int32_t y, int32_t z) {
    uint32_t square = (uint32_t)(x * x) + (uint32_t)(y * y) + (uint32_t)(z * z);
    uint16_t root = 0;
    for (uint16_t bit = 0x8000; bit; bit >>= 1) {
        uint32_t trial = root | bit;
        if (trial * trial <= square) root |= bit;
    }
    return root;
}

static uint32_t recent_path(const Detector *detector) {
    uint32_t path = 0;
    for (uint8_t i = 0; i < DETECTOR_MEMORY; i++) path += detector->steps[i];
    return path;
}

uint8_t detector_feed(Detector *detector, const Vector *sample) {
    Vector last = detector->has_begun ? detector->last : *sample;
    uint16_t step = length((int32_t)sample->x - last.x, (int32_t)sample->y - last.y, (int32_t)sample->z - last.z);
    uint16_t strength = length(sample->x, sample->y, sample->z);
    bool is_jolted = strength < 1000 - JOLT || strength > 1000 + JOLT;
    detector->has_begun = true;
    detector->last = *sample;

    uint8_t event = 0;
    if (!detector->is_moving) {
        if (step < STIRRED) return 0;
        *detector = (Detector){.last = *sample, .has_begun = true, .is_moving = true};
        event = MOVING;
    }
    detector->still_ticks = step < STILL ? detector->still_ticks + 1 : 0;
    // The longer wait must not push the tumble out of memory.
    if (detector->still_ticks <= TICKS_TO_REST) {
        detector->steps[detector->next] = step;
        detector->next = (detector->next + 1) % DETECTOR_MEMORY;
    }
    if (detector->still_ticks < (is_jolted ? TICKS_TO_REST_IF_JOLTED : TICKS_TO_REST)) return event;

    // Only the end counts: a die that is shaken and then set down with care has not been thrown.
    detector->is_moving = false;
    return recent_path(detector) >= THROW_PATH ? THROWN : NUDGED;
}
