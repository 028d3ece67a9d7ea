#include "writer.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    WAKE_AT = 16, /* files queued before the thread is started or woken, since that has a cost */
    MAX_COPIED_BYTES = 1 << 18, /* a larger file costs as much to copy as to save */
    MAX_QUEUED_BYTES = 4 << 20  /* past this the caller saves the file itself */
};

typedef struct queued_file {
    struct queued_file *next;
    size_t number;
    ps_file_content content;
    char text[]; /* the path, then the data */
} queued_file;

struct ps_writer {
    bool compare_only;
    bool started; /* only the caller's thread reads or writes this */
    pthread_t thread;
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t work;
    bool finishing;
    queued_file *first, **end;
    size_t queued_files, queued_bytes;
    ps_file_result *results;
    size_t count, capacity;
};

/* Called with the lock held, which it lets go while it works. */
static void save(ps_writer *writer, ps_file_content content, size_t number) {
    pthread_mutex_unlock(&writer->lock);
    ps_file_result result =
        writer->compare_only ? ps_file_compare(content) : ps_file_replace(content, number);
    pthread_mutex_lock(&writer->lock);
    writer->results[number] = result;
}

/* Called with the lock held. */
static void drain(ps_writer *writer) {
    while (writer->first) {
        queued_file *file = writer->first;
        writer->first = file->next;
        if (!writer->first)
            writer->end = &writer->first;
        writer->queued_files--;
        writer->queued_bytes -= file->content.size;
        save(writer, file->content, file->number);
        free(file);
    }
}

static void *work(void *argument) {
    ps_writer *writer = argument;
    pthread_mutex_lock(&writer->lock);
    for (drain(writer); !writer->finishing; drain(writer))
        pthread_cond_wait(&writer->work, &writer->lock);
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

ps_writer *ps_writer_open(bool compare_only) {
    ps_writer *writer = calloc(1, sizeof *writer);
    if (writer) {
        writer->compare_only = compare_only;
        writer->end = &writer->first;
        pthread_mutex_init(&writer->lock, NULL);
        pthread_cond_init(&writer->work, NULL);
    }
    return writer;
}

static bool reserve_result(ps_writer *writer) {
    if (writer->count < writer->capacity)
        return true;
    size_t capacity = writer->capacity * 2 + 64;
    ps_file_result *results = realloc(writer->results, capacity * sizeof *results);
    if (!results)
        return false;
    writer->results = results;
    writer->capacity = capacity;
    return true;
}

static bool enqueue(ps_writer *writer, ps_file_content content, size_t number) {
    if (content.size > MAX_COPIED_BYTES || writer->queued_bytes + content.size > MAX_QUEUED_BYTES)
        return false;
    size_t path_size = strlen(content.path) + 1;
    queued_file *file = malloc(sizeof *file + path_size + content.size);
    if (!file)
        return false;
    content.path = memcpy(file->text, content.path, path_size);
    content.data = memcpy(file->text + path_size, content.data, content.size);
    file->next = NULL;
    file->number = number;
    file->content = content;
    *writer->end = file;
    writer->end = &file->next;
    writer->queued_bytes += content.size;
    if (++writer->queued_files == WAKE_AT) {
        if (writer->started)
            pthread_cond_signal(&writer->work);
        else /* without a thread, the files are saved when the queue is full or the writer finishes */
            writer->started = pthread_create(&writer->thread, NULL, work, writer) == 0;
    }
    return true;
}

bool ps_writer_put(ps_writer *writer, ps_file_content content) {
    pthread_mutex_lock(&writer->lock);
    bool reserved = reserve_result(writer);
    if (reserved) {
        size_t number = writer->count++;
        if (!enqueue(writer, content, number))
            save(writer, content, number);
    }
    pthread_mutex_unlock(&writer->lock);
    return reserved;
}

const ps_file_result *ps_writer_finish(ps_writer *writer, size_t *count) {
    pthread_mutex_lock(&writer->lock);
    writer->finishing = true;
    pthread_cond_signal(&writer->work);
    drain(writer);
    pthread_mutex_unlock(&writer->lock);
    if (writer->started)
        pthread_join(writer->thread, NULL);
    writer->started = writer->finishing = false;
    *count = writer->count;
    return writer->results;
}

void ps_writer_close(ps_writer *writer) {
    if (!writer)
        return;
    size_t count;
    ps_writer_finish(writer, &count);
    pthread_cond_destroy(&writer->work);
    pthread_mutex_destroy(&writer->lock);
    free(writer->results);
    free(writer);
}
