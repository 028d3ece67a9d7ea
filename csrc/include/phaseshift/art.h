/* Readers of art files. Each decodes bytes in memory to a new image, which the caller frees. On failure the
 * image is empty and `fault` may say more than the status does. */
#ifndef PHASESHIFT_ART_H
#define PHASESHIFT_ART_H

#include "image.h"

/* Milliseconds that a frame shows for where its file says 0. */
enum { PS_USUAL_DURATION = 100 };

typedef struct {
    char detail[128]; /* may be empty */
    bool has_place;
    ps_place place;
    unsigned width, height, frame_count; /* of the picture, or 0 if the reader did not get so far */
} ps_art_fault;

typedef struct {
    /* A file of more pixels gives PS_SHORT_BUFFER and its size, and no memory is taken for them. */
    size_t pixel_budget;
    /* Names of Aseprite layers or groups, ended by NULL: the only ones to draw, and ones to leave out.
     * Either list may be NULL. */
    const char *const *layers, *const *skipped_layers;
} ps_art_request;

/* Points into the file's bytes, and has no final zero. */
typedef struct {
    const char *text;
    size_t size;
} ps_text;

typedef enum { PS_FORWARD, PS_REVERSE, PS_PINGPONG, PS_PINGPONG_REVERSE } ps_direction;

/* As the file has it: the frames may lie past its last. */
typedef struct {
    ps_text name;
    unsigned first, last, repeats; /* 0 repeats are endless */
    ps_direction direction;
} ps_tag;

/* Where a slice's pivot is on the canvas, from one frame on. */
typedef struct {
    ps_text slice;
    bool begins_slice, hidden;
    unsigned frame;
    int64_t x, y;
} ps_pivot;

typedef struct {
    void *items;
    size_t count;
} ps_list;

/* What a file holds besides pixels. */
typedef struct {
    ps_list durations; /* unsigned milliseconds for each frame, or none */
    ps_list tags;      /* ps_tag */
    ps_list pivots;    /* ps_pivot */
    ps_list layers;    /* ps_text */
} ps_art_notes;

void ps_art_notes_free(ps_art_notes *notes);

/* A PNG, Aseprite, GIF, ILBM or BMP file, told apart by its first bytes. Palette indices are kept wherever
 * each means one colour, and samples are taken as stored, with no gamma. `request` may be NULL. The caller
 * frees `notes`, which are empty on failure and for a PNG. */
ps_status ps_read_picture(const uint8_t *data, size_t size, const ps_art_request *request, ps_image *image,
                          ps_art_notes *notes, ps_art_fault *fault);

/* `height` rows of `width` characters with nothing between them. A dot is clear; 0-9, a-z and A-Z number the
 * `colour_count` (at most 62) colours of 0xRRGGBB. Any other character is PS_BAD_SAMPLE, with its place. */
ps_status ps_read_rows(const char *samples, unsigned width, unsigned height, const uint32_t *colours,
                       unsigned colour_count, ps_image *image, ps_art_fault *fault);

/* Typed rows, without the blank lines around them. All is 0 if the text is blank. */
typedef struct {
    size_t start, lines_before; /* the offset of the first row's line, and how many are above it */
    size_t indent;              /* of the first row */
    size_t width, height;       /* the longest row after that indent, less spaces at its end */
} ps_rows_measure;

ps_rows_measure ps_measure_rows(const char *text, size_t size);

/* What parsing JSON would make. An empty list or object counts as having one item. */
typedef struct {
    size_t values, depth;
    size_t outer_items, longest_string; /* of the outermost list or object */
    size_t inner_items;                 /* the most of any list or object directly inside that */
} ps_json_measure;

/* The text need not be valid. */
ps_json_measure ps_measure_json(const char *text, size_t size);

/* A mask has two states: that of its first pixel (0), and the other (1). */
typedef struct {
    ps_rgba states[2];
    bool has_third, has_ink[2];
    bool ink_is_ground; /* state 0 lies over nothing but ink, and over nearly all of the picture's edge */
    ps_place third;     /* the first pixel of the mask that is in neither state */
    ps_place ink[2];    /* the first pixel of ink that each state lies over */
} ps_mask_survey;

/* Finds which states lie over ink: what is opaque, not near black, and not the darkest of several colours;
 * or, if `ink_count` is not 0, what is near-identical to one of `inks`. PS_BAD_ARGUMENT if the sizes differ.
 */
ps_status ps_mask_examine(const ps_image *image, const ps_image *mask, const uint32_t *inks,
                          unsigned ink_count, ps_mask_survey *survey);

/* Clears each pixel where the mask is not near-identical to `solid`. PS_BAD_ARGUMENT if the sizes differ. */
ps_status ps_mask_apply(ps_image *image, const ps_image *mask, ps_rgba solid);

#endif
