// The serial line to the host, and a clock to pace it by.
#pragma once

#include <stdbool.h>

#include "../logic/report.h"

#define HOST_STEP_MS 5

void host_begin(void);
void host_send(const char *body);
void host_report(const Report *report);

// Whether a query has come since it was last asked.
bool host_has_asked(void);

// Sleeps until the clock's next step.
void host_wait(void);
