// The accelerometer: CS on A0, SCL on A1, SDA on A2, SDO on A3, INT1 on D2.
#pragma once

#include <stdbool.h>

#include "../logic/report.h"

bool adxl345_is_there(void);
void adxl345_measure(void);
Vector adxl345_read(void);

// Saves power, and raises INT1 at the next movement.
void adxl345_watch(void);
bool adxl345_has_stirred(void);
