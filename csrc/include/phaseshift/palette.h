/* The colours that a machine can show, and choosing among them. Colours are 0xRRGGBB. */
#ifndef PHASESHIFT_PALETTE_H
#define PHASESHIFT_PALETTE_H

#include "colour.h"

enum { PS_MAX_PENS = 256, PS_MAX_SPELLINGS = 1024, PS_NO_COLOUR = 0x1000000 };

/* Either a list of colours or, where `count` is 0, every mixture of some levels of red, green and blue. */
typedef struct {
    unsigned count;
    unsigned spelling_count; /* spelling i stands for colour i % count, so other tools' lists may follow */
    uint32_t spellings[PS_MAX_SPELLINGS];
    bool by_brightness; /* hue does not count */

    unsigned top_level;
    uint8_t level_of[256];
    bool exact[256];
} ps_gamut;

/* Makes a gamut of 1 to 8 bits a channel. A level is exact both scaled to 255 and shifted to the top bits. */
void ps_gamut_set_bits(ps_gamut *gamut, unsigned bits);

typedef struct {
    uint32_t rgb;    /* as the machine shows it */
    uint32_t number; /* its place in the list, or its levels as 0xRRGGBB */
    unsigned gap;    /* the most that any channel moved; 0 for an exact spelling */
} ps_snapped;

ps_snapped ps_gamut_snap(const ps_gamut *gamut, uint32_t rgb);

/* The colour to measure from: as shown if `rgb` is an exact spelling, a grey if hue does not count. */
uint32_t ps_gamut_meant(const ps_gamut *gamut, uint32_t rgb);

/* A squared distance, weighted for the eye. */
uint32_t ps_colour_distance(uint32_t rgb, uint32_t other);

/* The position of the nearest of at least one colour; among equals, the first. */
unsigned ps_nearest_colour(const uint32_t *colours, unsigned count, uint32_t rgb);

typedef struct {
    unsigned count;
    uint32_t drawn[PS_MAX_PENS]; /* as the art has it; PS_NO_COLOUR for a pen that nothing may take */
    uint32_t shown[PS_MAX_PENS];
} ps_palette;

/* Writes the nearest pen for each colour to `colour_pens`; among equal entries a colour keeps its own index.
 * Returns the position of the first colour that is far from its pen, or `count` if none is. */
unsigned ps_palette_match(const ps_palette *palette, const ps_gamut *gamut, const ps_colour *colours,
                          unsigned count, uint8_t *colour_pens);

/* Pixels counted in cells of colour space, so that its size is fixed and the order of adding does not matter.
 * It begins as zeros. */
enum { PS_HISTOGRAM_CELLS = 32 * 32 * 32 };
typedef struct {
    struct {
        uint64_t pixels, sums[3];
    } cells[PS_HISTOGRAM_CELLS];
} ps_histogram;

void ps_histogram_add(ps_histogram *histogram, const ps_gamut *gamut, const ps_colour *colours,
                      unsigned count);

/* Chooses distinct colours of the gamut that show the histogram well. `chosen` has room for `most`, up to
 * PS_MAX_PENS, and begins with `*count` colours that must stay; `*count` receives the total. */
ps_status ps_histogram_reduce(const ps_histogram *histogram, const ps_gamut *gamut, unsigned most,
                              uint32_t *chosen, unsigned *count);

#endif
