#include "outbox.h"

#include <string.h>

static void drop_oldest(Outbox *outbox) {
    outbox->count--;
    memmove(outbox->waiting, outbox->waiting + 1, outbox->count * sizeof(Report));
    outbox->acknowledgements = 0;
}

void outbox_add(Outbox *outbox, const Report *report) {
    if (outbox->count == OUTBOX_SIZE) {
        if (report->state != THROWN) return;
        drop_oldest(outbox);
    }
    outbox->waiting[outbox->count++] = *report;
}

const Report *outbox_next(const Outbox *outbox) { return outbox->count ? outbox->waiting : NULL; }

void outbox_tick(Outbox *outbox, bool was_acknowledged) {
    if (!outbox->count) return;
    // The radio chip acknowledges, and the base could be reset before it has passed the report on. So a throw is
    // sent until it has been acknowledged in two ticks. Any other report gets one tick, and delays no throw.
    outbox->acknowledgements += was_acknowledged;
    const Report *oldest = outbox->waiting;
    if (oldest->state != THROWN || outbox->acknowledgements == 2 || oldest->age_ms >= OUTBOX_PATIENCE_MS) {
        drop_oldest(outbox);
    }
    for (uint8_t i = 0; i < outbox->count; i++) outbox->waiting[i].age_ms += TICK_MS;
}
