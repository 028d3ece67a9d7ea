#define _GNU_SOURCE
#include "memory.h"

#include <stdint.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

enum { PAGE = 4096, LARGE = 256 * 1024 };

void *ps_memory_prepare(void *block, size_t size) {
    (void)size;
#ifdef MADV_POPULATE_WRITE
    if (size >= LARGE) {
        char *first_page = (char *)block + (PAGE - (uintptr_t)block % PAGE);
        (void)madvise(first_page, size - 2 * (size_t)PAGE, MADV_HUGEPAGE);
        (void)madvise(first_page, size - 2 * (size_t)PAGE, MADV_POPULATE_WRITE);
    }
#endif
    return block;
}
