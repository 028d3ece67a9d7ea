/* Reads and decodes a batch's small PNG files on another thread, a little ahead of their use. */
#ifndef PHASESHIFT_HOST_READ_AHEAD_H
#define PHASESHIFT_HOST_READ_AHEAD_H

#include "phaseshift/image.h"

typedef struct ps_read_ahead ps_read_ahead;

typedef struct {
    char *data;
    size_t size;
    ps_image image;
} ps_read_file;

/* `paths` must outlive the reader; a NULL one is passed over. NULL if there is no memory or no thread. */
ps_read_ahead *ps_read_ahead_open(const char *const *paths, size_t count);

/* The file with this number, which must be greater than the last one asked for. It stays valid until the next
 * call, and the caller may take its image, leaving an empty one. NULL if the caller must read the file
 * itself: it is not ready, or it is large, or anything is wrong with it. */
ps_read_file *ps_read_ahead_take(ps_read_ahead *reader, size_t number);

/* The reader may be NULL. */
void ps_read_ahead_close(ps_read_ahead *reader);

#endif
