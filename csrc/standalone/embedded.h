#ifndef PHASESHIFT_STANDALONE_EMBEDDED_H
#define PHASESHIFT_STANDALONE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} embedded_file;

/* The first is the script that starts the command; the last has no name. */
extern const embedded_file embedded_files[];

#endif
