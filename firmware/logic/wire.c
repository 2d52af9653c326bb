#include "wire.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

uint16_t wire_crc(const void *data, size_t length) {
    uint16_t crc = 0xFFFF;
    for (const uint8_t *byte = data; length--; byte++) {
        crc ^= (uint16_t)*byte << 8;
        for (uint8_t bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1;
    }
    return crc;
}

static void finish(char *line) {
    size_t length = strlen(line);
    snprintf(line + length, WIRE_LINE - length, "*%04X\r\n", (unsigned)wire_crc(line + 1, length - 1));
}

void wire_plain(char *line, const char *body) {
    snprintf(line, WIRE_LINE, "$%.70s", body);
    finish(line);
}

void wire_report(char *line, const Report *report) {
    snprintf(line, WIRE_LINE, "$DIE,%08" PRIX32 ",%u,%u,%c,%d,%d,%d,%u,a%u%s", report->die, (unsigned)report->boot,
             (unsigned)report->seq, report->state, report->gravity.x, report->gravity.y, report->gravity.z,
             report->millivolts & ~IS_LITHIUM, (unsigned)report->age_ms, report->millivolts & IS_LITHIUM ? ",li" : "");
    finish(line);
}

bool wire_hears_query(uint8_t *matched, uint8_t byte) {
    // Nothing else is ever acted on, so a probe that is meant for another device does no harm.
    static const char query[] = "$QUERY*324D";
    *matched = byte == (uint8_t)query[*matched] ? *matched + 1 : byte == '$';
    if (query[*matched]) return false;
    *matched = 0;
    return true;
}
