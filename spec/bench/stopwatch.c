/* stopwatch PROGRAM ARGUMENT...
 * Runs a program with its output discarded. Prints the milliseconds that passed and its peak memory in KB. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "clock.h"

int main(int count, char **words) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    struct rusage usage;
    double start = milliseconds();
    if (count < 2 || posix_spawnp(&child, words[1], &actions, NULL, words + 1, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        return EXIT_FAILURE;
    printf("%.3f %ld\n", milliseconds() - start, usage.ru_maxrss);
    return EXIT_SUCCESS;
}
