// Which die this is, and how its battery stands.
#pragma once

#include "../logic/report.h"

// A die's first report after starting. The accelerometer must be measuring.
Report identity_begin(void);

// Makes it the die's next report.
void identity_advance(Report *report, uint8_t state, Vector gravity);
