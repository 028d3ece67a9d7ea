/* Not part of libphaseshift.a. */
#ifndef PHASESHIFT_HOST_MEMORY_H
#define PHASESHIFT_HOST_MEMORY_H

#include <stddef.h>

/* A hint that all of a new block is about to be written. Taking its pages one fault at a time can cost more
 * than filling them. Returns the block. */
void *ps_memory_prepare(void *block, size_t size);

#endif
