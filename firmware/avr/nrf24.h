// The radio: CE on D9, CSN on D10, MOSI on D11, MISO on D12, SCK on D13.
#pragma once

#include <stdbool.h>

#include "../logic/report.h"

// Returns whether the radio answers. `spread` sets the pause between retries, so that dice do not keep colliding.
bool nrf24_begin(uint8_t spread);

// Returns whether it was acknowledged. The radio is powered down afterwards.
bool nrf24_send(const Report *report);

void nrf24_listen(void);
bool nrf24_receive(Report *report);
