/* What can go wrong, and the limits past which work is refused. */
#ifndef PHASESHIFT_STATUS_H
#define PHASESHIFT_STATUS_H

enum {
    PS_MAX_IMAGE_SIDE = 8192,
    PS_MAX_FRAME_SIDE = 1024,
    PS_MAX_FRAMES = 65536,
    PS_MAX_FILE_PIXELS = 256 * 1024 * 1024,
    PS_MAX_COLOURS = 65536,
    PS_MAX_OUTPUT_BYTES = 1024 * 1024 * 1024
};

typedef enum {
    PS_OK,
    PS_NO_MEMORY,
    PS_SHORT_BUFFER,
    PS_BAD_ARGUMENT,
    PS_BAD_LAYOUT,
    PS_BAD_PHASES,
    PS_BAD_PEN,
    PS_BAD_SAMPLE,
    PS_DAMAGED,
    PS_UNSUPPORTED,
    PS_EMPTY,
    PS_TILE_COLOURS,
    PS_TILE_ROW,
    PS_TILE_PALETTES,
    PS_TILE_SPACE,
    PS_TILE_PIECES,
    PS_TILE_LINE,
    PS_IMAGE_LIMIT,
    PS_FRAME_LIMIT,
    PS_FRAME_COUNT_LIMIT,
    PS_PIXEL_LIMIT,
    PS_COLOUR_LIMIT,
    PS_OUTPUT_LIMIT
} ps_status;

/* Where a fault lies. Frames and pixels count from 0. */
typedef struct {
    unsigned frame, x, y;
} ps_place;

/* A sentence for people. Static text, never NULL. */
const char *ps_status_text(ps_status status);

/* A short name that never changes, such as "frame-limit". Static text, never NULL. */
const char *ps_status_code(ps_status status);

#endif
