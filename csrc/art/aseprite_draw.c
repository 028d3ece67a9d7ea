/* From an Aseprite file's cels and palettes to frames. */
#include <stdlib.h>
#include <zlib.h>

#include "aseprite.h"

enum { BEST_DEFLATE_RATIO = 1032, ENTRY_HAS_NAME = 1 };

typedef struct {
    const ase_file *file;
    ps_canvas canvas;
    ps_rgba palette[256];
    unsigned palette_size, frame;
    const ase_layer *layer; /* of the cel being drawn */
    int opacity;
} painter;

/* Stored pixels, and where they go. */
typedef struct {
    const uint8_t *pixels;
    int64_t x, y, width, height;
    bool flip_x, flip_y, diagonal;
} patch;

static void read_palette(painter *paint, ps_bytes *chunk) {
    uint32_t size = ps_take_little(chunk, 4);
    uint32_t first = ps_take_little(chunk, 4);
    uint32_t last = ps_take_little(chunk, 4);
    ps_take(chunk, 8);
    paint->palette_size = size < 256 ? size : 256;
    for (uint32_t i = first; i <= last && i < 256; i++) {
        unsigned flags = ps_take_little(chunk, 2);
        const uint8_t *entry = ps_take(chunk, 4);
        if (entry)
            paint->palette[i] = (ps_rgba){entry[0], entry[1], entry[2], entry[3]};
        if (flags & ENTRY_HAS_NAME)
            ps_take(chunk, ps_take_little(chunk, 2));
    }
}

static void read_old_palette(painter *paint, ps_bytes *chunk, bool six_bits) {
    unsigned index = 0;
    for (unsigned packets = ps_take_little(chunk, 2); packets > 0 && !chunk->overrun; packets--) {
        index += ps_take_little(chunk, 1);
        unsigned count = ps_take_little(chunk, 1);
        for (count = count ? count : 256; count > 0 && index < 256; count--, index++) {
            uint8_t levels[3];
            for (int i = 0; i < 3; i++) {
                unsigned level = ps_take_little(chunk, 1);
                levels[i] = (uint8_t)(six_bits ? level << 2 | level >> 4 : level);
            }
            paint->palette[index] = (ps_rgba){levels[0], levels[1], levels[2], 255};
            if (index >= paint->palette_size)
                paint->palette_size = index + 1;
        }
    }
}

static ps_status change_palette(painter *paint, ase_palette_change change) {
    if (change.type == ASE_PALETTE)
        read_palette(paint, &change.data);
    else
        read_old_palette(paint, &change.data, change.type == ASE_SIX_BIT_PALETTE);
    return change.data.overrun ? ps_refuse(paint->file->reading, PS_DAMAGED, "a palette is cut short")
                               : PS_OK;
}

/* Inflates exactly `size` bytes to new memory, which the caller frees whatever the result. */
static ps_status inflate_all(const ase_file *file, ps_bytes data, size_t size, uint8_t **out) {
    if (size / BEST_DEFLATE_RATIO <= data.left) {
        uLongf made = (uLongf)size;
        *out = malloc(size + 1);
        if (!*out)
            return PS_NO_MEMORY;
        if (uncompress(*out, &made, data.next, (uLong)data.left) == Z_OK && made == size)
            return PS_OK;
    }
    ps_refuse(file->reading, PS_DAMAGED, "compressed pixels are not whole");
    return PS_DAMAGED;
}

static ps_status draw_pixel(painter *paint, const uint8_t *stored, unsigned x, unsigned y) {
    const ase_file *file = paint->file;
    ps_rgba colour;
    if (file->pixel_size == ASE_RGBA)
        colour = (ps_rgba){stored[0], stored[1], stored[2], stored[3]};
    else if (file->pixel_size == ASE_GREY)
        colour = (ps_rgba){stored[0], stored[0], stored[0], stored[1]};
    else if (*stored == file->transparent && !paint->layer->is_background)
        return PS_OK;
    else if (*stored < paint->palette_size)
        colour = paint->palette[*stored];
    else
        return ps_refuse_index(file->reading, *stored, (ps_place){paint->frame, x, y});
    if (colour.a == 0 || paint->opacity == 0)
        return PS_OK;
    size_t at = (size_t)y * file->width + x;
    paint->canvas.colours[at] =
        ps_aseprite_blend(paint->canvas.colours[at], colour, paint->opacity, (ase_mode)paint->layer->mode);
    paint->canvas.indices[at] = *stored;
    return PS_OK;
}

/* The stored pixel that shows at a place in the patch. NULL where a turned, oblong tile has none. */
static const uint8_t *shown_at(const patch *part, int64_t x, int64_t y, unsigned pixel_size) {
    int64_t across = part->flip_x ? part->width - 1 - x : x, down = part->flip_y ? part->height - 1 - y : y;
    int64_t column = part->diagonal ? down : across, row = part->diagonal ? across : down;
    return column < part->width && row < part->height
               ? part->pixels + (row * part->width + column) * pixel_size
               : NULL;
}

static ps_status draw_patch(painter *paint, patch part) {
    const ase_file *file = paint->file;
    for (int64_t y = part.y < 0 ? -part.y : 0; y < part.height && part.y + y < file->height; y++) {
        for (int64_t x = part.x < 0 ? -part.x : 0; x < part.width && part.x + x < file->width; x++) {
            const uint8_t *stored = shown_at(&part, x, y, file->pixel_size);
            ps_status status =
                stored ? draw_pixel(paint, stored, (unsigned)(part.x + x), (unsigned)(part.y + y)) : PS_OK;
            if (status != PS_OK)
                return status;
        }
    }
    return PS_OK;
}

static ps_status draw_tiles(painter *paint, const ase_cel *cel, ps_bytes map) {
    const ase_content *content = &cel->content;
    ase_tileset *tiles = ps_aseprite_tileset(paint->file, cel);
    size_t tile_size = (size_t)tiles->width * tiles->height * paint->file->pixel_size;
    ps_status status = tiles->pixels
                           ? PS_OK
                           : inflate_all(paint->file, tiles->data, tile_size * tiles->count, &tiles->pixels);
    for (int64_t i = 0; map.left > 0 && status == PS_OK; i++) {
        uint32_t entry = ps_take_little(&map, content->tile_size), id = entry & content->id_bits;
        for (uint32_t bits = content->id_bits; bits && !(bits & 1); bits >>= 1)
            id >>= 1;
        /* Aseprite keeps the numbers of tiles that have been deleted, and shows nothing there. */
        if (id >= tiles->count || (tiles->zero_is_empty && id == 0))
            continue;
        status = draw_patch(paint, (patch){tiles->pixels + id * tile_size,
                                           cel->x + i % content->width * tiles->width,
                                           cel->y + i / content->width * tiles->height, tiles->width,
                                           tiles->height, entry & content->flip_x_bit,
                                           entry & content->flip_y_bit, entry & content->diagonal_bit});
    }
    return status;
}

static ps_status draw_cel(painter *paint, const ase_cel *cel) {
    const ase_file *file = paint->file;
    const ase_content *content = &cel->content;
    bool is_map = content->type == ASE_TILEMAP_CEL;
    size_t size = (size_t)content->width * content->height * (is_map ? content->tile_size : file->pixel_size);
    if (size == 0)
        return PS_OK;
    paint->layer = (const ase_layer *)file->layers.items + cel->layer;
    paint->opacity = ps_aseprite_scale((int)cel->opacity, (int)paint->layer->opacity);
    patch part = {content->data.next, cel->x, cel->y, content->width, content->height, false, false, false};
    if (content->type == ASE_RAW_CEL)
        return size <= content->data.left ? draw_patch(paint, part)
                                          : ps_refuse(file->reading, PS_DAMAGED, "a cel is cut short");
    uint8_t *inflated = NULL;
    ps_status status = inflate_all(file, content->data, size, &inflated);
    part.pixels = inflated;
    if (status == PS_OK)
        status = is_map ? draw_tiles(paint, cel, (ps_bytes){inflated, size, false}) : draw_patch(paint, part);
    free(inflated);
    return status;
}

/* Cels may be far larger than the canvas, and each link draws one again, so they have limits of their own. */
static ps_status measure_cels(const ase_file *file, uint64_t *pixels) {
    const ase_tileset *tilesets = file->tilesets.items;
    for (size_t i = 0; i < file->tilesets.count && *pixels <= PS_MAX_FILE_PIXELS; i++)
        *pixels += (uint64_t)tilesets[i].count * tilesets[i].width * tilesets[i].height;
    for (size_t i = 0; i < file->cels.count && *pixels <= PS_MAX_FILE_PIXELS; i++) {
        const ase_cel *cel = (const ase_cel *)file->cels.items + i;
        const ase_tileset *tiles =
            cel->content.type == ASE_TILEMAP_CEL ? ps_aseprite_tileset(file, cel) : NULL;
        uint64_t width = (uint64_t)cel->content.width * (tiles ? tiles->width : 1);
        uint64_t height = (uint64_t)cel->content.height * (tiles ? tiles->height : 1);
        if (width > PS_MAX_IMAGE_SIDE || height > PS_MAX_IMAGE_SIDE)
            return ps_refuse(file->reading, PS_IMAGE_LIMIT, "a cel is larger than that");
        *pixels += width * height;
    }
    return *pixels > PS_MAX_FILE_PIXELS
               ? ps_refuse(file->reading, PS_PIXEL_LIMIT, "its cels and tiles hold more")
               : PS_OK;
}

static void wipe(painter *paint) {
    const ase_file *file = paint->file;
    bool is_filled = file->pixel_size == ASE_INDEXED && file->has_background;
    for (size_t i = 0; i < (size_t)file->width * file->height; i++) {
        paint->canvas.colours[i] = is_filled ? paint->palette[file->transparent] : (ps_rgba){0, 0, 0, 0};
        paint->canvas.indices[i] = (uint8_t)file->transparent;
    }
}

static ps_status draw_frames(painter *paint) {
    const ase_file *file = paint->file;
    ps_image *image = file->reading->image;
    const ase_palette_change *changes = file->palette_changes.items;
    const ase_cel *cels = file->cels.items;
    ps_status status = PS_OK;
    for (size_t change = 0, cel = 0; paint->frame < file->frame_count && status == PS_OK; paint->frame++) {
        while (status == PS_OK && change < file->palette_changes.count &&
               changes[change].frame == paint->frame)
            status = change_palette(paint, changes[change++]);
        for (unsigned i = 0; paint->frame == 0 && image->palette_size && i < paint->palette_size; i++) {
            image->palette[i] = paint->palette[i];
            image->palette_size = i + 1;
        }
        wipe(paint);
        while (status == PS_OK && cel < file->cels.count && cels[cel].frame == paint->frame)
            status = draw_cel(paint, &cels[cel++]);
        if (status == PS_OK)
            status = ps_canvas_store(&paint->canvas, image, paint->frame);
    }
    return status;
}

ps_status ps_aseprite_draw(const ase_file *file) {
    painter paint = {.file = file};
    uint64_t cel_pixels = 0;
    ps_status status = measure_cels(file, &cel_pixels);
    if (status == PS_OK)
        status = ps_begin_image(file->reading, file->width, file->height, file->frame_count,
                                file->pixel_size == ASE_INDEXED ? 1 : 0);
    if (status == PS_OK && cel_pixels > file->reading->request->pixel_budget)
        status = PS_SHORT_BUFFER;
    if (status == PS_OK)
        status = ps_canvas_create(&paint.canvas, file->reading->image);
    if (status == PS_OK)
        status = draw_frames(&paint);
    ps_canvas_free(&paint.canvas);
    return status;
}
