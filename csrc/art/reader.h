/* What the readers share. Each is given a zeroed image and notes, which ps_read_picture frees on failure. */
#ifndef PHASESHIFT_ART_READER_H
#define PHASESHIFT_ART_READER_H

#include "phaseshift/art.h"

/* Bytes yet to be read. Reading past the end gives zeros and sets `overrun`. */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool overrun;
} ps_bytes;

/* Passes `count` bytes and returns the first, or NULL if there are too few. */
const uint8_t *ps_take(ps_bytes *bytes, size_t count);
/* Passes `count` bytes and returns them, to be read on their own. */
ps_bytes ps_take_part(ps_bytes *bytes, size_t count);
/* Numbers of one to four bytes. */
uint32_t ps_take_little(ps_bytes *bytes, unsigned size);
int32_t ps_take_little_signed(ps_bytes *bytes, unsigned size);
uint32_t ps_take_big(ps_bytes *bytes, unsigned size);

typedef struct {
    ps_bytes file;
    const ps_art_request *request;
    ps_image *image;
    ps_art_notes *notes;
    ps_art_fault *fault;
} ps_reading;

/* Records why the reading fails, and returns `status`. */
ps_status ps_refuse(const ps_reading *reading, ps_status status, const char *detail);
ps_status ps_refuse_index(const ps_reading *reading, unsigned index, ps_place place);

/* Notes the size, holds it to the limits and the request's budget, and only then creates the image. */
ps_status ps_begin_image(const ps_reading *reading, unsigned width, unsigned height, unsigned frame_count,
                         unsigned palette_size);

/* Refuses an image that uses an index past its palette. */
ps_status ps_check_indices(const ps_reading *reading);

/* Adds a zeroed item of `size` bytes and returns it, or NULL if there is no memory. */
void *ps_list_add(ps_list *list, size_t size);

/* One frame being put together from parts. Each pixel has a colour, and the index that it was drawn with. */
typedef struct {
    ps_rgba *colours;
    uint8_t *indices;
    bool index_used[256];
} ps_canvas;

/* Makes a clear canvas of the image's size. Whatever the result, the caller gives it to ps_canvas_free. */
ps_status ps_canvas_create(ps_canvas *canvas, const ps_image *image);
void ps_canvas_free(ps_canvas *canvas);
/* Stores the canvas as a frame. The image stays indexed for as long as each index means one colour. */
ps_status ps_canvas_store(ps_canvas *canvas, ps_image *image, unsigned frame);

ps_status ps_decode_png(const ps_reading *reading);
ps_status ps_decode_aseprite(const ps_reading *reading);
ps_status ps_decode_gif(const ps_reading *reading);
ps_status ps_decode_ilbm(const ps_reading *reading);
ps_status ps_decode_bmp(const ps_reading *reading);

#endif
