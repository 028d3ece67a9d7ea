#include "read_ahead.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "file.h"
#include "phaseshift/art.h"

enum { SLOTS = 128, MAX_FILE_BYTES = 32768, MAX_PIXELS = 128 * 128 };

struct ps_read_ahead {
    const char *const *paths;
    size_t count;
    pthread_t thread;
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t room;
    size_t wanted; /* the file that the caller is at; its slot is not reused until the caller moves on */
    size_t next;   /* the first that has not been begun */
    struct {
        size_t number;
        ps_read_file file;
    } slots[SLOTS];
};

static void release(ps_read_file *file) {
    free(file->data);
    file->data = NULL;
    ps_image_free(&file->image);
}

static void load(const char *path, ps_read_file *file) {
    static const ps_art_request small = {.pixel_budget = MAX_PIXELS};
    if (!path || ps_file_read(path, MAX_FILE_BYTES, &file->data, &file->size) != 0)
        return;
    ps_art_notes notes;
    ps_art_fault fault;
    bool is_png = file->size > 4 && memcmp(file->data, "\x89PNG", 4) == 0;
    if (!is_png ||
        ps_read_picture((uint8_t *)file->data, file->size, &small, &file->image, &notes, &fault) != PS_OK)
        release(file);
}

static void *work(void *argument) {
    ps_read_ahead *reader = argument;
    pthread_mutex_lock(&reader->lock);
    while (reader->next < reader->count) {
        if (reader->next >= reader->wanted + SLOTS) {
            pthread_cond_wait(&reader->room, &reader->lock);
            continue;
        }
        size_t number = reader->next++;
        pthread_mutex_unlock(&reader->lock);
        ps_read_file file = {0};
        load(reader->paths[number], &file);
        pthread_mutex_lock(&reader->lock);
        release(&reader->slots[number % SLOTS].file);
        reader->slots[number % SLOTS].number = number;
        reader->slots[number % SLOTS].file = file;
    }
    pthread_mutex_unlock(&reader->lock);
    return NULL;
}

static void destroy(ps_read_ahead *reader) {
    for (size_t i = 0; i < SLOTS; i++)
        release(&reader->slots[i].file);
    pthread_cond_destroy(&reader->room);
    pthread_mutex_destroy(&reader->lock);
    free(reader);
}

ps_read_ahead *ps_read_ahead_open(const char *const *paths, size_t count) {
    ps_read_ahead *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    reader->paths = paths;
    reader->count = count;
    pthread_mutex_init(&reader->lock, NULL);
    pthread_cond_init(&reader->room, NULL);
    if (pthread_create(&reader->thread, NULL, work, reader) == 0)
        return reader;
    destroy(reader);
    return NULL;
}

ps_read_file *ps_read_ahead_take(ps_read_ahead *reader, size_t number) {
    pthread_mutex_lock(&reader->lock);
    reader->wanted = number;
    if (reader->next <= number)
        reader->next = number + 1;
    if (reader->next <= number + SLOTS / 2) /* waking has a cost, so it waits until there is much to do */
        pthread_cond_signal(&reader->room);
    ps_read_file *file = &reader->slots[number % SLOTS].file;
    bool ready = reader->slots[number % SLOTS].number == number && file->data;
    pthread_mutex_unlock(&reader->lock);
    return ready ? file : NULL;
}

void ps_read_ahead_close(ps_read_ahead *reader) {
    if (!reader)
        return;
    ps_read_ahead_take(reader, reader->count);
    pthread_join(reader->thread, NULL);
    destroy(reader);
}
