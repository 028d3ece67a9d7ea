#define _XOPEN_SOURCE 700
#include "clock.h"

#include <sys/stat.h>
#include <time.h>

static double in_seconds(struct timespec time) {
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double ps_clock_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return in_seconds(now);
}

bool ps_clock_changed_at(const char *path, double *seconds) {
    struct stat about;
    if (stat(path, &about) != 0)
        return false;
#if defined _WIN32
    *seconds = (double)about.st_mtime + 1; /* it has been rounded down */
#elif defined __APPLE__
    *seconds = in_seconds((struct timespec){about.st_ctime, about.st_ctimensec});
#else
    *seconds = in_seconds(about.st_ctim);
#endif
    return true;
}

void ps_clock_sleep(double seconds) {
    struct timespec length = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    nanosleep(&length, NULL);
}
