/* The few file operations that Lua and LuaFileSystem lack. Not part of libphaseshift.a. */
#ifndef PHASESHIFT_HOST_FILE_H
#define PHASESHIFT_HOST_FILE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    PS_FILE_SAME,
    PS_FILE_DIFFERS,
    PS_FILE_MISSING,
    PS_FILE_WRITTEN,
    PS_FILE_FAILED
} ps_file_state;

typedef struct {
    ps_file_state state;
    int error; /* an errno, with PS_FILE_FAILED */
} ps_file_result;

typedef struct {
    const char *path;
    const char *data;
    size_t size;
    bool is_new; /* the caller has just seen that there is no such file, which saves looking again */
} ps_file_content;

/* Reads a whole regular file of at most `limit` bytes into memory that the caller frees. Returns 0, or an
 * errno with nothing to free. */
int ps_file_read(const char *path, size_t limit, char **data, size_t *size);

/* Compares a file with the content: same, differs, missing or failed. */
ps_file_result ps_file_compare(ps_file_content content);

/* Unless the file is the same already, writes the content to a temporary file beside it, then renames that,
 * so that the path always holds the old file or the whole new one. The temporary file is called
 * .phaseshift-PROCESS-NUMBER.tmp; `number` sets apart the writes that a process has under way. */
ps_file_result ps_file_replace(ps_file_content content, size_t number);

/* The absolute path with links resolved, for the caller to free; or NULL, with errno set. */
char *ps_file_real_path(const char *path);

/* False only if it is certain that no other process has this number. */
bool ps_process_may_live(long process);

/* Whether standard error is a terminal. */
bool ps_stderr_is_terminal(void);

#endif
