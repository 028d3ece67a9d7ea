/* Bytes as lines of source text. */
#ifndef PHASESHIFT_TEXT_H
#define PHASESHIFT_TEXT_H

#include <stddef.h>
#include <stdint.h>

/* The room that ps_format_bytes needs. */
size_t ps_format_bytes_bound(size_t count, const char *opening, const char *closing);

/* Writes lines of up to sixteen decimal numbers with commas between them, each line between `opening` and
 * `closing`. Returns the length of the text, which is not terminated. */
size_t ps_format_bytes(const uint8_t *bytes, size_t count, const char *opening, const char *closing,
                       char *out);

#endif
