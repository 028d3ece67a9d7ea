/* Bytes as lines of source text. */
#ifndef PHASESHIFT_TEXT_H
#define PHASESHIFT_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* The room that ps_format_bytes needs. */
size_t ps_format_bytes_bound(size_t count, const char *opening, const char *separator);

/* Writes lines of up to sixteen decimal numbers with commas between them, each after `opening`, with
 * `separator` between the lines. Returns the length of the text, which is not terminated. */
size_t ps_format_bytes(const uint8_t *bytes, size_t count, const char *opening, const char *separator,
                       char *out);

#endif
