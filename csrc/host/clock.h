/* Times finer than a second, for watching files. Not part of libphaseshift.a. */
#ifndef PHASESHIFT_HOST_CLOCK_H
#define PHASESHIFT_HOST_CLOCK_H

#include <stdbool.h>

/* Seconds since 1970. */
double ps_clock_now(void);

/* The latest time at which a file or folder may have been written or renamed. False if there is none. */
bool ps_clock_changed_at(const char *path, double *seconds);

void ps_clock_sleep(double seconds);

#endif
