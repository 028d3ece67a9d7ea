#define _GNU_SOURCE
#include "memory.h"

#include <stdint.h>
#include <stdlib.h>

#if defined __linux__ && defined __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

enum { PAGE = 4096, HEAP_START = 24 << 20 };

void ps_memory_prefer_huge_pages(void) {
    /* Large blocks must come from the heap, and this one must stay in it once it is freed. */
    mallopt(M_MMAP_THRESHOLD, HEAP_START + PAGE);
    mallopt(M_TRIM_THRESHOLD, 2 * HEAP_START);
    char *block = malloc(HEAP_START);
    if (block)
        (void)madvise(block + (PAGE - (uintptr_t)block % PAGE), HEAP_START - PAGE, MADV_HUGEPAGE);
    free(block);
}
#else
void ps_memory_prefer_huge_pages(void) {}
#endif
