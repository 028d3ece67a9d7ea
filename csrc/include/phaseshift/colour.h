/* From the colours of an image to pens. */
#ifndef PHASESHIFT_COLOUR_H
#define PHASESHIFT_COLOUR_H

#include "image.h"
#include "sprite.h"

/* One opaque colour of an image. Equal palette entries are listed separately. */
typedef struct {
    uint32_t rgb;
    int index; /* in the image's palette, or -1 */
    size_t count;
    ps_place first;
} ps_colour;

/* The colours that an image uses, in the order of their first pixels. */
typedef struct {
    ps_colour *colours;
    unsigned count;
    size_t clear_pixels;
    uint32_t *slots; /* private: a hash table of positions in `colours`, plus one */
    unsigned slot_count;
} ps_census;

/* Counts the colours. Whatever the result, the caller gives `census` to ps_census_free. */
ps_status ps_census_take(ps_census *census, const ps_image *image);

void ps_census_free(ps_census *census);

/* Writes a pen for each pixel of the image that `census` counted: `colour_pens[i]` for its i-th colour, and
 * PS_CLEAR where it is clear. `out` holds ps_image_pixel_count pens. */
void ps_census_apply(const ps_census *census, const ps_image *image, const uint8_t *colour_pens, ps_pen *out);

/* A colour whose every channel is under this is near black. */
enum { PS_NEAR_BLACK = 32 };

/* Colours whose channels all lie within this of each other look alike. */
enum { PS_NEAR_IDENTICAL = 16 };

/* Blue (0), green (1) or red (2) of a 0xRRGGBB. */
static inline int ps_channel(uint32_t rgb, int which) {
    return (int)(rgb >> 8 * which & 0xFF);
}

/* The most by which any channel of two colours differs. */
unsigned ps_colour_gap(uint32_t rgb, uint32_t other);

/* Brightness from 0 to 255000. */
unsigned ps_luma(uint32_t rgb);

/* Settles colours for a one-bit screen, writing 0 (off) or 1 (ink) for each to `colour_pens`.
 * Near-identical colours merge, near-black is off, and of two colours the lighter is ink.
 * False if more than two remain. The order of the colours does not matter. */
bool ps_one_bit_pens(const ps_colour *colours, unsigned count, uint8_t *colour_pens);

/* Likewise, but ink is the colours that are near-identical to one of `ink`. */
void ps_one_bit_named(const ps_colour *colours, unsigned count, const uint32_t *ink, unsigned ink_count,
                      uint8_t *colour_pens);

/* Likewise, but the colours are parted at the brightness that best separates the light from the dark. */
void ps_one_bit_reduce(const ps_colour *colours, unsigned count, uint8_t *colour_pens);

#endif
