/* The geometry of a bank: its size, and where each unit is stored. */
#include "phaseshift/bank.h"

/* Gives the next dimension its stride and returns the size with that dimension added. */
static size_t nest(size_t size, size_t *stride, size_t count) {
    *stride = size;
    return size * count;
}

/* Adds the planes and the mask, if they alternate at this level. */
static size_t nest_layers(ps_bank *bank, ps_nesting level, size_t size) {
    const ps_layout *layout = &bank->layout;
    bool planes_here = layout->plane_nesting == level;
    bool mask_here = layout->mask != PS_MASK_NONE && layout->mask_nesting == level;
    if (planes_here && mask_here) {
        bank->image_offset = size;
        return nest(size, &bank->plane_stride, layout->planes + 1U);
    }
    if (planes_here) {
        bank->mask_plane_stride = size;
        return nest(size, &bank->plane_stride, layout->planes);
    }
    return mask_here ? nest(size, &bank->image_offset, 2) : size;
}

static size_t nest_axis(ps_bank *bank, bool rows, size_t size) {
    return rows ? nest(size, &bank->row_stride, bank->height)
                : nest(size, &bank->column_stride, bank->columns);
}

ps_status ps_bank_plan(ps_bank *bank, const ps_layout *layout, const ps_sprite *sprite, unsigned phases) {
    ps_status status = ps_layout_validate(layout);
    if (status == PS_OK)
        status = ps_sprite_validate_size(sprite->width, sprite->height, sprite->frame_count);
    if (status != PS_OK)
        return status;
    unsigned unit_pixels = ps_layout_unit_pixels(layout);
    if (phases == 0)
        phases = unit_pixels;
    if (unit_pixels % phases != 0)
        return PS_BAD_PHASES;

    ps_bank plan = {.layout = *layout,
                    .width = sprite->width,
                    .height = sprite->height,
                    .frame_count = sprite->frame_count,
                    .phases = phases,
                    .phase_step = unit_pixels / phases};
    unsigned largest_shift = unit_pixels - plan.phase_step;
    plan.columns = (plan.width + largest_shift + unit_pixels - 1) / unit_pixels;

    size_t size = nest_layers(&plan, PS_BY_UNIT, layout->unit_bytes);
    size = nest_layers(&plan, PS_BY_LINE, nest_axis(&plan, layout->column_major, size));
    plan.phase_size = nest_layers(&plan, PS_BY_BLOCK, nest_axis(&plan, !layout->column_major, size));
    if ((uint64_t)plan.phase_size * phases * plan.frame_count > PS_MAX_OUTPUT_BYTES)
        return PS_OUTPUT_LIMIT;
    plan.frame_size = plan.phase_size * phases;
    plan.size = plan.frame_size * plan.frame_count;
    *bank = plan;
    return PS_OK;
}

static unsigned gray_slot(unsigned row, unsigned height) {
    unsigned group = row & ~7U;
    unsigned slot = group;
    for (unsigned i = 0; group + (i ^ i >> 1) != row; i++)
        slot += group + (i ^ i >> 1) < height;
    return slot;
}

size_t ps_bank_unit_offset(const ps_bank *bank, unsigned row, unsigned column) {
    const ps_layout *layout = &bank->layout;
    if (layout->row_order == PS_ROWS_GRAY)
        row = gray_slot(row, bank->height);
    else if (layout->row_order == PS_ROWS_BOTTOM_UP)
        row = bank->height - 1 - row;
    if (layout->right_to_left)
        column = bank->columns - 1 - column;
    if (layout->zigzag && layout->column_major && column % 2 == 1)
        row = bank->height - 1 - row;
    else if (layout->zigzag && !layout->column_major && row % 2 == 1)
        column = bank->columns - 1 - column;
    return row * bank->row_stride + column * bank->column_stride;
}
