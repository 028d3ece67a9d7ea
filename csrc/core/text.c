#include "phaseshift/text.h"

#include <string.h>

enum { PER_LINE = 16 };

/* Each number with its comma, in four characters, so that one fixed-size copy prints it. */
#define UNITS(tens, pad) tens "0," pad tens "1," pad tens "2," pad tens "3," pad tens "4," pad tens "5," pad
#define DECADE(tens, pad) UNITS(tens, pad) tens "6," pad tens "7," pad tens "8," pad tens "9," pad
#define FIRST_FIFTY(h, pad) DECADE(h "1", pad) DECADE(h "2", pad) DECADE(h "3", pad) DECADE(h "4", pad)
#define TENS(h, pad)                                                                                         \
    FIRST_FIFTY(h, pad)                                                                                      \
    DECADE(h "5", pad) DECADE(h "6", pad) DECADE(h "7", pad) DECADE(h "8", pad) DECADE(h "9", pad)
static const char numbers[] = DECADE("", "  ") TENS("", " ") DECADE("10", "") TENS("1", "") DECADE("20", "")
    FIRST_FIFTY("2", "") UNITS("25", "");

size_t ps_format_bytes_bound(size_t count, const char *opening, const char *separator) {
    return count * 4 + (count + PER_LINE - 1) / PER_LINE * (strlen(opening) + strlen(separator));
}

size_t ps_format_bytes(const uint8_t *bytes, size_t count, const char *opening, const char *separator,
                       char *out) {
    char *next = out;
    for (size_t done = 0; done < count;) {
        size_t end = count - done < PER_LINE ? count : done + PER_LINE;
        for (const char *c = opening; *c; c++)
            *next++ = *c;
        for (; done < end; done++) {
            size_t value = bytes[done];
            memcpy(next, numbers + value * 4, 4);
            next += 2 + (value >= 10) + (value >= 100);
        }
        next--; /* the last comma */
        for (const char *c = separator; *c && done < count; c++)
            *next++ = *c;
    }
    return (size_t)(next - out);
}
