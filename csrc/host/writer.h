/* Saves a batch's files on a second thread while the first converts the next ones. */
#ifndef PHASESHIFT_HOST_WRITER_H
#define PHASESHIFT_HOST_WRITER_H

#include "file.h"

typedef struct ps_writer ps_writer;

/* With `compare_only`, nothing is written. NULL if there is no memory. */
ps_writer *ps_writer_open(bool compare_only);

/* Queues a file; the content need not outlive the call. False if there is no memory. */
bool ps_writer_put(ps_writer *writer, ps_file_content content);

/* Waits for every file. Returns their results in the order that they were put, which the writer owns. */
const ps_file_result *ps_writer_finish(ps_writer *writer, size_t *count);

/* Finishes, then frees the writer, which may be NULL. */
void ps_writer_close(ps_writer *writer);

#endif
