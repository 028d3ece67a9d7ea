/* Not part of libphaseshift.a. */
#ifndef PHASESHIFT_HOST_MEMORY_H
#define PHASESHIFT_HOST_MEMORY_H

/* Asks for the start of the heap to have huge pages, where the system offers them. Taking small ones a fault
 * at a time is a third of the work on a large sheet. This affects the whole process, so only the command
 * calls it. */
void ps_memory_prefer_huge_pages(void);

#endif
