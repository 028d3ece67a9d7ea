#define _XOPEN_SOURCE 700
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define OPEN_FLAGS O_BINARY
#else
#include <signal.h>
#define OPEN_FLAGS (O_CLOEXEC | O_NONBLOCK) /* a pipe is refused, never waited for */
#endif

enum { CHUNK = 32768, MAX_TRANSFER = 1 << 28, TEMPORARY_NAME_ROOM = 64 };

static ps_file_result failed(void) {
    return (ps_file_result){PS_FILE_FAILED, errno};
}

/* Returns 0 for a regular file, or an errno. */
static int examine(int file, struct stat *about) {
    if (fstat(file, about) != 0)
        return errno;
    if (S_ISREG(about->st_mode))
        return 0;
    return S_ISDIR(about->st_mode) ? EISDIR : ESPIPE;
}

static int read_open(int file, size_t limit, char **data, size_t *size) {
    struct stat about;
    int error = examine(file, &about);
    if (error)
        return error;
    if ((unsigned long long)about.st_size > limit)
        return EFBIG;
    size_t wanted = (size_t)about.st_size;
    char *bytes = malloc(wanted + 1);
    if (!bytes)
        return ENOMEM;
    size_t done = 0;
    for (ssize_t got = 1; got > 0 && done < wanted; done += (size_t)got) {
        got =
            read(file, bytes + done, wanted - done < MAX_TRANSFER ? (unsigned)(wanted - done) : MAX_TRANSFER);
        if (got < 0) {
            error = errno;
            free(bytes);
            return error;
        }
    }
    *data = bytes;
    *size = done;
    return 0;
}

int ps_file_read(const char *path, size_t limit, char **data, size_t *size) {
    int file = open(path, O_RDONLY | OPEN_FLAGS);
    if (file < 0)
        return errno;
    int error = read_open(file, limit, data, size);
    close(file);
    return error;
}

static ps_file_result compare_open(int file, ps_file_content content, struct stat *about) {
    int error = examine(file, about);
    if (error)
        return (ps_file_result){PS_FILE_FAILED, error};
    bool same = (size_t)about->st_size == content.size;
    char chunk[CHUNK];
    for (size_t done = 0; same && done < content.size;) {
        ssize_t got =
            read(file, chunk, content.size - done < CHUNK ? (unsigned)(content.size - done) : CHUNK);
        if (got < 0)
            return failed();
        same = got > 0 && memcmp(chunk, content.data + done, (size_t)got) == 0;
        done += (size_t)got;
    }
    return (ps_file_result){same ? PS_FILE_SAME : PS_FILE_DIFFERS, 0};
}

static ps_file_result compare(ps_file_content content, struct stat *about) {
    const ps_file_result missing = {PS_FILE_MISSING, 0};
    if (content.is_new)
        return missing;
    int file = open(content.path, O_RDONLY | OPEN_FLAGS);
    if (file < 0)
        return errno == ENOENT ? missing : failed();
    ps_file_result result = compare_open(file, content, about);
    close(file);
    return result;
}

ps_file_result ps_file_compare(ps_file_content content) {
    struct stat about;
    return compare(content, &about);
}

/* Closes the file too. On failure errno says why. */
static bool write_all(int file, ps_file_content content) {
    for (size_t done = 0; done < content.size;) {
        size_t left = content.size - done;
        ssize_t put = write(file, content.data + done, left < MAX_TRANSFER ? (unsigned)left : MAX_TRANSFER);
        if (put < 0) {
            int error = errno;
            close(file);
            errno = error;
            return false;
        }
        done += (size_t)put;
    }
    return close(file) == 0;
}

static bool rename_over(const char *from, const char *to) {
#ifdef _WIN32
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) != 0;
#else
    return rename(from, to) == 0;
#endif
}

static ps_file_result write_through(const char *temporary, ps_file_content content, const struct stat *old) {
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | OPEN_FLAGS, 0666);
    if (file < 0)
        return failed();
    if (old)
        (void)chmod(temporary, old->st_mode & 0777); /* some file systems have no modes */
    if (write_all(file, content) && rename_over(temporary, content.path))
        return (ps_file_result){PS_FILE_WRITTEN, 0};
    ps_file_result result = failed();
    unlink(temporary);
    return result;
}

ps_file_result ps_file_replace(ps_file_content content, size_t number) {
    struct stat old = {0};
    ps_file_result result = compare(content, &old);
    if (result.state == PS_FILE_SAME || result.state == PS_FILE_FAILED)
        return result;
    const char *slash = strrchr(content.path, '/');
    size_t folder_length = slash ? (size_t)(slash + 1 - content.path) : 0;
    char *temporary = malloc(folder_length + TEMPORARY_NAME_ROOM);
    if (!temporary)
        return (ps_file_result){PS_FILE_FAILED, ENOMEM};
    memcpy(temporary, content.path, folder_length);
    (void)snprintf(temporary + folder_length, TEMPORARY_NAME_ROOM, ".phaseshift-%ld-%lu.tmp", (long)getpid(),
                   (unsigned long)number);
    result = write_through(temporary, content, result.state == PS_FILE_DIFFERS ? &old : NULL);
    free(temporary);
    return result;
}

char *ps_file_real_path(const char *path) {
#ifdef _WIN32
    return _fullpath(NULL, path, 0);
#else
    return realpath(path, NULL);
#endif
}

bool ps_process_may_live(long process) {
    if (process == (long)getpid())
        return false; /* an earlier process had this number */
#ifdef _WIN32
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    return handle ? CloseHandle(handle) != 0 : GetLastError() != ERROR_INVALID_PARAMETER;
#else
    return kill((pid_t)process, 0) == 0 || errno != ESRCH;
#endif
}

bool ps_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO) != 0;
}
