/* An Aseprite file, parsed but not yet drawn. Pixels stay in the file's bytes until they are needed. */
#ifndef PHASESHIFT_ART_ASEPRITE_H
#define PHASESHIFT_ART_ASEPRITE_H

#include "reader.h"

/* In the order of their numbers in the file. */
typedef enum {
    ASE_NORMAL,
    ASE_MULTIPLY,
    ASE_SCREEN,
    ASE_OVERLAY,
    ASE_DARKEN,
    ASE_LIGHTEN,
    ASE_DODGE,
    ASE_BURN,
    ASE_HARD_LIGHT,
    ASE_SOFT_LIGHT,
    ASE_DIFFERENCE,
    ASE_EXCLUSION,
    ASE_HUE,
    ASE_SATURATION,
    ASE_COLOUR,
    ASE_LUMINOSITY,
    ASE_ADDITION,
    ASE_SUBTRACT,
    ASE_DIVIDE
} ase_mode;

enum { ASE_RAW_CEL, ASE_LINKED_CEL, ASE_COMPRESSED_CEL, ASE_TILEMAP_CEL };
enum { ASE_INDEXED = 1, ASE_GREY = 2, ASE_RGBA = 4 }; /* bytes of a pixel */
enum { ASE_OLD_PALETTE = 0x0004, ASE_SIX_BIT_PALETTE = 0x0011, ASE_PALETTE = 0x2019 };

typedef struct {
    ps_text name;
    size_t parent; /* its position plus one, or 0 */
    unsigned level, opacity, tileset, mode;
    bool is_group, is_background;
    bool chosen;  /* it is inside what the request asks for, and not hidden there */
    bool skipped; /* the request leaves out it or a group that holds it */
} ase_layer;

typedef struct {
    unsigned type, width, height; /* in tiles, for a tilemap */
    unsigned tile_size;           /* bytes */
    uint32_t id_bits, flip_x_bit, flip_y_bit, diagonal_bit;
    ps_bytes data;
} ase_content;

typedef struct {
    unsigned frame, layer, opacity, linked_frame;
    int x, y, z_index;
    ase_content content;
} ase_cel;

typedef struct {
    unsigned id, count, width, height;
    bool zero_is_empty;
    ps_bytes data;   /* empty if the tiles are in another file */
    uint8_t *pixels; /* once inflated */
} ase_tileset;

typedef struct {
    unsigned frame, type;
    ps_bytes data;
} ase_palette_change;

typedef struct {
    const ps_reading *reading;
    unsigned width, height, frame_count, pixel_size, flags, transparent;
    bool has_new_palette, has_background;
    ps_list layers, tilesets, palette_changes;
    ps_list cels; /* in the end, those that show, in the order that they are drawn */
} ase_file;

/* The tileset of a cel's layer, or NULL. */
ase_tileset *ps_aseprite_tileset(const ase_file *file, const ase_cel *cel);

/* Draws every frame into the reading's image. */
ps_status ps_aseprite_draw(const ase_file *file);

/* The product of two fractions of 255, rounded. `first` may be negative. */
int ps_aseprite_scale(int first, int second);

/* Lays `source` over `backdrop`, rounding as Aseprite does. */
ps_rgba ps_aseprite_blend(ps_rgba backdrop, ps_rgba source, int opacity, ase_mode mode);

#endif
