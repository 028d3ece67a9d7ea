/* Reading a bank's bytes back: unpacking and the reference draw. They work a pixel at a time and share no bit
 * handling with the packer, so that each checks the other. */
#include "phaseshift/draw.h"

static ps_pen read_pixel(const ps_bank *bank, const uint8_t *phase, unsigned x, unsigned row) {
    const ps_layout *layout = &bank->layout;
    unsigned byte = x / layout->pixels_per_byte;
    const uint8_t *positions = layout->pixel_bit[x % layout->pixels_per_byte];
    const uint8_t *at =
        phase + ps_bank_unit_offset(bank, row, byte / layout->unit_bytes) + byte % layout->unit_bytes;
    unsigned pen = 0;
    for (unsigned bit = 0; bit < ps_layout_depth(layout); bit++) {
        unsigned plane = bit / layout->packed_bits;
        unsigned position = positions[bit % layout->packed_bits];
        bool mask_set = at[plane * bank->mask_plane_stride] >> position & 1;
        if (layout->mask == (mask_set ? PS_MASK_KEEP : PS_MASK_OPAQUE))
            return PS_CLEAR;
        pen |= (at[bank->image_offset + plane * bank->plane_stride] >> position & 1U) << bit;
    }
    return (ps_pen)pen;
}

static const uint8_t *find_phase(const ps_bank *bank, const uint8_t *bytes, unsigned frame, unsigned phase) {
    return bytes + frame * bank->frame_size + phase * bank->phase_size;
}

ps_status ps_bank_unpack(const ps_bank *bank, const uint8_t *bytes, unsigned frame, unsigned phase,
                         ps_pen *out, size_t out_count) {
    unsigned width = bank->columns * ps_layout_unit_pixels(&bank->layout);
    if (frame >= bank->frame_count || phase >= bank->phases)
        return PS_BAD_ARGUMENT;
    if (out_count < (size_t)width * bank->height)
        return PS_SHORT_BUFFER;
    for (unsigned row = 0; row < bank->height; row++)
        for (unsigned x = 0; x < width; x++)
            *out++ = read_pixel(bank, find_phase(bank, bytes, frame, phase), x, row);
    return PS_OK;
}

static uint8_t blend_pixel(ps_blend blend, uint8_t under, ps_pen pen) {
    uint8_t ink = (uint8_t)pen; /* 0 where clear */
    switch (blend) {
    case PS_BLEND_STAMP:
        return ink;
    case PS_BLEND_XOR:
        return under ^ ink;
    case PS_BLEND_OR:
        return under | ink;
    default:
        return pen == PS_CLEAR ? under : ink;
    }
}

ps_status ps_draw(const ps_bank *bank, const uint8_t *bytes, unsigned frame, ps_blend blend, int32_t x,
                  int32_t y, ps_window window, ps_canvas canvas) {
    unsigned unit = ps_layout_unit_pixels(&bank->layout);
    if (frame >= bank->frame_count || window.x % unit != 0 || window.width % unit != 0 ||
        (unsigned)window.x + window.width > canvas.width ||
        (unsigned)window.y + window.height > canvas.height)
        return PS_BAD_ARGUMENT;
    ps_cut cut;
    if (!ps_clip(bank, window, x, y, &cut))
        return PS_OK;

    const uint8_t *phase = find_phase(bank, bytes, frame, cut.phase / bank->phase_step);
    unsigned first = cut.columns.skip * unit;
    unsigned end = first + cut.columns.length * unit;
    unsigned reach = (bank->width + cut.phase + unit - 1) / unit * unit;
    if (end > reach)
        end = reach;
    for (unsigned row = 0; row < cut.rows.length; row++) {
        uint8_t *at =
            canvas.pens + ((size_t)cut.rows.start + row) * canvas.width + (size_t)cut.columns.start * unit;
        for (unsigned source = first; source < end; source++, at++)
            *at = blend_pixel(blend, *at, read_pixel(bank, phase, source, cut.rows.skip + row));
    }
    return PS_OK;
}
