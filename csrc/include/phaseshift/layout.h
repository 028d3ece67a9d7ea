/* How a bitmap machine stores pixels, and how a bank arranges them. */
#ifndef PHASESHIFT_LAYOUT_H
#define PHASESHIFT_LAYOUT_H

#include <stdbool.h>
#include <stdint.h>

#include "status.h"

typedef enum {
    PS_MASK_KEEP,   /* set bits keep the background */
    PS_MASK_OPAQUE, /* set bits belong to the sprite */
    PS_MASK_NONE
} ps_mask;

/* How often stored data switches between mask and image, or between planes. */
typedef enum {
    PS_BY_UNIT,
    PS_BY_LINE, /* a row, or a column if the layout is column-major */
    PS_BY_BLOCK /* the whole phase */
} ps_nesting;

typedef enum {
    PS_ROWS_LINEAR,
    PS_ROWS_GRAY, /* 0 1 3 2 6 7 5 4 in each group of eight; rows past the last are left out */
    PS_ROWS_BOTTOM_UP
} ps_row_order;

/* A unit is the byte or big-endian word that a renderer moves at once.
 *
 * The mask comes before the image. Where `mask_nesting` equals `plane_nesting`, one mask serves all
 * planes; otherwise each plane has its own copy, so that mask and image can be walked in step. */
typedef struct {
    uint8_t unit_bytes;      /* 1 or 2 */
    uint8_t pixels_per_byte; /* 1, 2, 4 or 8 */
    uint8_t packed_bits;     /* bits of a pixel within one plane */
    uint8_t planes;          /* plane 0 holds the pen's low bits; planes * packed_bits <= 8 */
    uint8_t pixel_bit[8][8]; /* [pixel from the left][bit of the pen] = bit of the byte */
    ps_mask mask;
    ps_nesting mask_nesting;
    ps_nesting plane_nesting;
    ps_row_order row_order;
    bool right_to_left;
    bool zigzag; /* every second stored line runs backwards */
    bool column_major;
} ps_layout;

/* PS_OK, or PS_BAD_LAYOUT if a field is out of range or two pixel bits share a position. */
ps_status ps_layout_validate(const ps_layout *layout);

/* Pixels across one unit, which is also the largest number of phases. */
unsigned ps_layout_unit_pixels(const ps_layout *layout);

/* Bits of a pen, over all planes. */
unsigned ps_layout_depth(const ps_layout *layout);

#endif
