/* The chunks of an Aseprite file, as docs/ase-file-specs.md in Aseprite's repository lays them out. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aseprite.h"

enum { LAYER_CHUNK = 0x2004, CEL_CHUNK = 0x2005, TAGS_CHUNK = 0x2018, SLICE_CHUNK = 0x2022 };
enum { TILESET_CHUNK = 0x2023, FRAME_MAGIC = 0xF1FA, HEADER_SIZE = 128, MOST_LAYERS = 65536 };
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_ARE_COMPOSED = 2 };
enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
enum { GROUP_LAYER = 1, TILEMAP_LAYER = 2 };
enum { EXTERNAL_TILES = 1, EMBEDDED_TILES = 2, TILE_ZERO_IS_EMPTY = 4 };
enum { HAS_CENTRE = 1, HAS_PIVOT = 2 };

static ps_text take_text(ps_bytes *chunk) {
    ps_bytes text = ps_take_part(chunk, ps_take_little(chunk, 2));
    return (ps_text){text.next ? (const char *)text.next : "", text.left};
}

static bool is_listed(ps_text name, const char *const *names) {
    for (; names && *names; names++)
        if (strlen(*names) == name.size && memcmp(*names, name.text, name.size) == 0)
            return true;
    return false;
}

static ps_status refuse_layer(const ase_file *file, const ase_layer *layer, const char *feature) {
    ps_art_fault *fault = file->reading->fault;
    (void)snprintf(fault->detail, sizeof fault->detail, "layer '%.*s' %s",
                   layer->name.size < 40 ? (int)layer->name.size : 40, layer->name.text, feature);
    return PS_UNSUPPORTED;
}

static ps_status read_layer(ase_file *file, ps_bytes *chunk) {
    const ps_art_request *request = file->reading->request;
    ase_layer layer = {.parent = file->layers.count};
    unsigned flags = ps_take_little(chunk, 2);
    unsigned type = ps_take_little(chunk, 2);
    layer.level = ps_take_little(chunk, 2);
    ps_take(chunk, 4);
    layer.mode = ps_take_little(chunk, 2);
    layer.opacity = ps_take_little(chunk, 1);
    ps_take(chunk, 3);
    layer.name = take_text(chunk);
    layer.tileset = type == TILEMAP_LAYER ? ps_take_little(chunk, 4) : UINT32_MAX;
    layer.is_group = type == GROUP_LAYER;
    layer.is_background = flags & BACKGROUND;
    if (layer.is_background)
        layer.mode = ASE_NORMAL;
    if (layer.is_background || !(file->flags & LAYERS_HAVE_OPACITY))
        layer.opacity = 255;
    if (type > TILEMAP_LAYER)
        return refuse_layer(file, &layer, "is not an image, group or tilemap");

    const ase_layer *layers = file->layers.items;
    while (layer.parent && layers[layer.parent - 1].level >= layer.level)
        layer.parent = layers[layer.parent - 1].parent;
    const ase_layer *parent = layer.parent ? &layers[layer.parent - 1] : NULL;
    if (layer.level != (parent ? parent->level + 1 : 0) || file->layers.count == MOST_LAYERS)
        return ps_refuse(file->reading, PS_DAMAGED, "the layers do not form a tree");
    bool shows = flags & VISIBLE && !(flags & REFERENCE) && (parent ? parent->chosen : !request->layers);
    layer.skipped = (parent && parent->skipped) || is_listed(layer.name, request->skipped_layers);
    layer.chosen = !layer.skipped && (shows || is_listed(layer.name, request->layers));
    file->has_background |= layer.chosen && layer.is_background;

    ase_layer *added = ps_list_add(&file->layers, sizeof *added);
    if (added)
        *added = layer;
    ps_text *name = ps_list_add(&file->reading->notes->layers, sizeof *name);
    if (name)
        *name = layer.name;
    return added && name ? PS_OK : PS_NO_MEMORY;
}

static ps_status read_cel(ase_file *file, ps_bytes *chunk, unsigned frame) {
    ase_cel *cel = ps_list_add(&file->cels, sizeof *cel);
    if (!cel)
        return PS_NO_MEMORY;
    ase_content *content = &cel->content;
    cel->frame = frame;
    cel->layer = ps_take_little(chunk, 2);
    cel->x = ps_take_little_signed(chunk, 2);
    cel->y = ps_take_little_signed(chunk, 2);
    cel->opacity = ps_take_little(chunk, 1);
    content->type = ps_take_little(chunk, 2);
    cel->z_index = ps_take_little_signed(chunk, 2);
    ps_take(chunk, 5);
    if (cel->layer >= file->layers.count || content->type > ASE_TILEMAP_CEL)
        return ps_refuse(file->reading, PS_DAMAGED, "a cel has no layer, or is of no known type");
    if (content->type == ASE_LINKED_CEL) {
        cel->linked_frame = ps_take_little(chunk, 2);
        return PS_OK;
    }
    content->width = ps_take_little(chunk, 2);
    content->height = ps_take_little(chunk, 2);
    if (content->type == ASE_TILEMAP_CEL) {
        content->tile_size = ps_take_little(chunk, 2) / 8;
        content->id_bits = ps_take_little(chunk, 4);
        content->flip_x_bit = ps_take_little(chunk, 4);
        content->flip_y_bit = ps_take_little(chunk, 4);
        content->diagonal_bit = ps_take_little(chunk, 4);
        ps_take(chunk, 10);
        if (content->tile_size == 0 || content->tile_size > 4)
            return ps_refuse(file->reading, PS_DAMAGED, "a tilemap's entries are not of 8 to 32 bits");
    }
    content->data = *chunk;
    return PS_OK;
}

static ps_status read_tags(ase_file *file, ps_bytes *chunk) {
    unsigned count = ps_take_little(chunk, 2);
    ps_take(chunk, 8);
    for (unsigned i = 0; i < count && !chunk->overrun; i++) {
        ps_tag *tag = ps_list_add(&file->reading->notes->tags, sizeof *tag);
        if (!tag)
            return PS_NO_MEMORY;
        tag->first = ps_take_little(chunk, 2);
        tag->last = ps_take_little(chunk, 2);
        unsigned direction = ps_take_little(chunk, 1);
        tag->repeats = ps_take_little(chunk, 2);
        ps_take(chunk, 10);
        tag->name = take_text(chunk);
        if (direction > PS_PINGPONG_REVERSE)
            return ps_refuse(file->reading, PS_DAMAGED, "a tag has no known direction");
        tag->direction = (ps_direction)direction;
    }
    return PS_OK;
}

static ps_status read_slice(ase_file *file, ps_bytes *chunk) {
    unsigned count = ps_take_little(chunk, 4);
    unsigned flags = ps_take_little(chunk, 4);
    ps_take(chunk, 4);
    ps_text name = take_text(chunk);
    for (unsigned i = 0; flags & HAS_PIVOT && i < count && !chunk->overrun; i++) {
        ps_pivot *pivot = ps_list_add(&file->reading->notes->pivots, sizeof *pivot);
        if (!pivot)
            return PS_NO_MEMORY;
        pivot->slice = name;
        pivot->begins_slice = i == 0;
        pivot->frame = ps_take_little(chunk, 4);
        pivot->x = ps_take_little_signed(chunk, 4);
        pivot->y = ps_take_little_signed(chunk, 4);
        pivot->hidden = ps_take_little(chunk, 4) == 0;
        ps_take(chunk, flags & HAS_CENTRE ? 20 : 4);
        pivot->x += ps_take_little_signed(chunk, 4);
        pivot->y += ps_take_little_signed(chunk, 4);
    }
    return PS_OK;
}

static ps_status read_tileset(ase_file *file, ps_bytes *chunk) {
    ase_tileset *tileset = ps_list_add(&file->tilesets, sizeof *tileset);
    if (!tileset)
        return PS_NO_MEMORY;
    tileset->id = ps_take_little(chunk, 4);
    unsigned flags = ps_take_little(chunk, 4);
    tileset->zero_is_empty = flags & TILE_ZERO_IS_EMPTY;
    tileset->count = ps_take_little(chunk, 4);
    tileset->width = ps_take_little(chunk, 2);
    tileset->height = ps_take_little(chunk, 2);
    ps_take(chunk, 16);
    take_text(chunk);
    ps_take(chunk, flags & EXTERNAL_TILES ? 8 : 0);
    if (flags & EMBEDDED_TILES)
        tileset->data = ps_take_part(chunk, ps_take_little(chunk, 4));
    return tileset->width && tileset->height ? PS_OK
                                             : ps_refuse(file->reading, PS_DAMAGED, "tiles have no size");
}

static ps_status note_palette(ase_file *file, ase_palette_change change) {
    ase_palette_change *added = ps_list_add(&file->palette_changes, sizeof *added);
    if (!added)
        return PS_NO_MEMORY;
    *added = change;
    file->has_new_palette |= change.type == ASE_PALETTE;
    return PS_OK;
}

static ps_status read_chunk(ase_file *file, ps_bytes *chunk, unsigned frame) {
    unsigned type = ps_take_little(chunk, 2);
    switch (type) {
    case LAYER_CHUNK:
        return read_layer(file, chunk);
    case CEL_CHUNK:
        return read_cel(file, chunk, frame);
    case TAGS_CHUNK:
        return read_tags(file, chunk);
    case SLICE_CHUNK:
        return read_slice(file, chunk);
    case TILESET_CHUNK:
        return read_tileset(file, chunk);
    case ASE_PALETTE:
        return note_palette(file, (ase_palette_change){frame, type, *chunk});
    case ASE_OLD_PALETTE:
    case ASE_SIX_BIT_PALETTE:
        return file->has_new_palette ? PS_OK : note_palette(file, (ase_palette_change){frame, type, *chunk});
    default:
        return PS_OK;
    }
}

/* A frame or chunk, whose size counts its own four bytes. */
static ps_bytes take_block(ps_bytes *bytes) {
    return ps_take_part(bytes, (size_t)ps_take_little(bytes, 4) - 4);
}

static ps_status read_frame(ase_file *file, ps_bytes frame, unsigned number, unsigned usual_duration) {
    unsigned *duration = ps_list_add(&file->reading->notes->durations, sizeof *duration);
    if (!duration)
        return PS_NO_MEMORY;
    bool whole = ps_take_little(&frame, 2) == FRAME_MAGIC;
    unsigned short_count = ps_take_little(&frame, 2);
    *duration = ps_take_little(&frame, 2);
    if (*duration == 0)
        *duration = usual_duration;
    ps_take(&frame, 2);
    unsigned count = ps_take_little(&frame, 4);
    for (count = count ? count : short_count; count > 0 && whole; count--) {
        ps_bytes chunk = take_block(&frame);
        ps_status status = read_chunk(file, &chunk, number);
        whole = !chunk.overrun;
        if (whole && status != PS_OK)
            return status;
    }
    return whole && !frame.overrun ? PS_OK : ps_refuse(file->reading, PS_DAMAGED, "a frame is not whole");
}

static ps_status read_frames(ase_file *file) {
    ps_bytes bytes = file->reading->file, header = ps_take_part(&bytes, HEADER_SIZE);
    ps_take(&header, 6);
    file->frame_count = ps_take_little(&header, 2);
    file->width = ps_take_little(&header, 2);
    file->height = ps_take_little(&header, 2);
    unsigned depth = ps_take_little(&header, 2);
    file->pixel_size = depth / 8;
    file->flags = ps_take_little(&header, 4);
    unsigned speed = ps_take_little(&header, 2);
    ps_take(&header, 8);
    file->transparent = ps_take_little(&header, 1);
    if (depth != 8 && depth != 16 && depth != 32)
        return ps_refuse(file->reading, PS_DAMAGED, "the header is not whole");
    ps_status status = ps_image_validate_size(file->width, file->height, file->frame_count);
    for (unsigned frame = 0; frame < file->frame_count && status == PS_OK; frame++)
        status = read_frame(file, take_block(&bytes), frame, speed ? speed : PS_USUAL_DURATION);
    return status;
}

static int compare(int64_t first, int64_t second) {
    return (first > second) - (first < second);
}

static int by_layer(const void *first, const void *second) {
    const ase_cel *a = first, *b = second;
    return a->frame != b->frame ? compare(a->frame, b->frame) : compare(a->layer, b->layer);
}

static int by_depth(const void *first, const void *second) {
    const ase_cel *a = first, *b = second;
    int order = compare((int64_t)a->layer + a->z_index, (int64_t)b->layer + b->z_index);
    return a->frame != b->frame ? compare(a->frame, b->frame)
           : order              ? order
                                : compare(a->z_index, b->z_index);
}

static int by_id(const void *first, const void *second) {
    return compare(((const ase_tileset *)first)->id, ((const ase_tileset *)second)->id);
}

ase_tileset *ps_aseprite_tileset(const ase_file *file, const ase_cel *cel) {
    ase_tileset key = {.id = ((const ase_layer *)file->layers.items)[cel->layer].tileset};
    return file->tilesets.count ? bsearch(&key, file->tilesets.items, file->tilesets.count, sizeof key, by_id)
                                : NULL;
}

/* Refuses what would not be drawn as Aseprite draws it. */
static ps_status check_cel(const ase_file *file, const ase_cel *cel) {
    const ase_layer *layer = (const ase_layer *)file->layers.items + cel->layer;
    if (layer->mode > ASE_DIVIDE)
        return refuse_layer(file, layer, "has a blend mode later than Divide");
    if (file->pixel_size == ASE_GREY && layer->mode >= ASE_HUE && layer->mode <= ASE_ADDITION)
        return refuse_layer(file, layer, "blends greys by Hue, Saturation, Color, Luminosity or Addition");
    if (file->flags & GROUPS_ARE_COMPOSED && layer->parent && (layer->mode != ASE_NORMAL || cel->z_index))
        return refuse_layer(file, layer,
                            "has a blend mode or z-index in a group that is composed separately");
    const ase_tileset *tileset = ps_aseprite_tileset(file, cel);
    if (cel->content.type == ASE_TILEMAP_CEL && !(tileset && tileset->data.left))
        return refuse_layer(file, layer, "has no tileset inside this file");
    return PS_OK;
}

static ps_status check_groups(const ase_file *file) {
    const ase_layer *layers = file->layers.items;
    for (size_t i = 0; file->flags & GROUPS_ARE_COMPOSED && i < file->layers.count; i++)
        if (layers[i].is_group && layers[i].chosen &&
            (layers[i].mode != ASE_NORMAL || layers[i].opacity < 255))
            return refuse_layer(file, &layers[i], "is a group with its own opacity or blend mode");
    return PS_OK;
}

/* Follows links, then keeps the cels that show, in the order that they are drawn. */
static ps_status arrange_cels(ase_file *file) {
    ase_cel *cels = file->cels.items;
    size_t count = file->cels.count;
    if (count == 0)
        return PS_OK;
    if (file->tilesets.count)
        qsort(file->tilesets.items, file->tilesets.count, sizeof(ase_tileset), by_id);
    qsort(cels, count, sizeof *cels, by_layer);
    for (size_t i = 0; i < count; i++) {
        if (cels[i].content.type != ASE_LINKED_CEL)
            continue;
        ase_cel key = {.frame = cels[i].linked_frame, .layer = cels[i].layer};
        const ase_cel *linked = bsearch(&key, cels, i, sizeof key, by_layer);
        if (!linked)
            return ps_refuse(file->reading, PS_DAMAGED, "a cel is linked to one that is not there");
        cels[i].content = linked->content;
    }
    file->cels.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!((const ase_layer *)file->layers.items)[cels[i].layer].chosen)
            continue;
        ps_status status = check_cel(file, &cels[i]);
        if (status != PS_OK)
            return status;
        cels[file->cels.count++] = cels[i];
    }
    qsort(cels, file->cels.count, sizeof *cels, by_depth);
    return check_groups(file);
}

ps_status ps_decode_aseprite(const ps_reading *reading) {
    ase_file file = {.reading = reading};
    ps_status status = read_frames(&file);
    if (status == PS_OK)
        status = arrange_cels(&file);
    if (status == PS_OK)
        status = ps_aseprite_draw(&file);
    for (size_t i = 0; i < file.tilesets.count; i++)
        free(((ase_tileset *)file.tilesets.items)[i].pixels);
    free(file.layers.items);
    free(file.tilesets.items);
    free(file.palette_changes.items);
    free(file.cels.items);
    return status;
}
