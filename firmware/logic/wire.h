// The lines on the serial port, which docs/dice.md specifies.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "report.h"

#define WIRE_LINE 81  // the longest line, and its terminator

// Each fills a buffer of WIRE_LINE bytes with a whole line.
void wire_report(char *line, const Report *report);
void wire_plain(char *line, const char *body);

// Whether this byte completes a query. `matched` starts at 0.
bool wire_hears_query(uint8_t *matched, uint8_t byte);

uint16_t wire_crc(const void *data, size_t length);
