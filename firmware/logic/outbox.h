// Reports that wait for the radio, oldest first.
#pragma once

#include <stdbool.h>

#include "report.h"

#define OUTBOX_SIZE 4
#define OUTBOX_PATIENCE_MS 10000

typedef struct {
    Report waiting[OUTBOX_SIZE];
    uint8_t count, acknowledgements;
} Outbox;

// When it is full, a throw pushes out the oldest report, and anything else is dropped.
void outbox_add(Outbox *outbox, const Report *report);

// The report to send now, or null.
const Report *outbox_next(const Outbox *outbox);

// Call it once a tick, after the attempt to send.
void outbox_tick(Outbox *outbox, bool was_acknowledged);
