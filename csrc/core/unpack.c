/* Reading a bank's bytes back: unpacking and the reference draw. They work a pixel at a time and share no bit
 * handling with the packer, so that each checks the other. */
#include "phaseshift/draw.h"

enum { MAX_UNIT_PIXELS = 16 };

static ps_pen read_pixel(const ps_bank *bank, const uint8_t *at, const uint8_t *positions) {
    const ps_layout *layout = &bank->layout;
    unsigned pen = 0;
    for (unsigned plane = 0; plane < layout->planes; plane++) {
        unsigned mask = at[plane * bank->mask_plane_stride];
        unsigned image = at[bank->image_offset + plane * bank->plane_stride];
        for (unsigned bit = 0; bit < layout->packed_bits; bit++) {
            unsigned set = mask >> positions[bit] & 1;
            pen |= (unsigned)(layout->mask == (set ? PS_MASK_KEEP : PS_MASK_OPAQUE)) * PS_CLEAR;
            pen |= (image >> positions[bit] & 1) << (plane * layout->packed_bits + bit);
        }
    }
    return pen & PS_CLEAR ? PS_CLEAR : (ps_pen)pen;
}

/* Returns the place after the unit's last pen. */
static ps_pen *read_unit(const ps_bank *bank, const uint8_t *phase, unsigned row, unsigned column,
                         ps_pen *out) {
    const uint8_t *at = phase + ps_bank_unit_offset(bank, row, column);
    for (unsigned byte = 0; byte < bank->layout.unit_bytes; byte++)
        for (unsigned pixel = 0; pixel < bank->layout.pixels_per_byte; pixel++)
            *out++ = read_pixel(bank, at + byte, bank->layout.pixel_bit[pixel]);
    return out;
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
        for (unsigned column = 0; column < bank->columns; column++)
            out = read_unit(bank, find_phase(bank, bytes, frame, phase), row, column, out);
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
    unsigned end = cut.columns.skip + cut.columns.length;
    unsigned reach = (bank->width + cut.phase + unit - 1) / unit;
    for (unsigned row = 0; row < cut.rows.length; row++) {
        uint8_t *at =
            canvas.pens + ((size_t)cut.rows.start + row) * canvas.width + (size_t)cut.columns.start * unit;
        for (unsigned column = cut.columns.skip; column < end && column < reach; column++) {
            ps_pen pens[MAX_UNIT_PIXELS];
            const ps_pen *after = read_unit(bank, phase, cut.rows.skip + row, column, pens);
            for (const ps_pen *pen = pens; pen < after; pen++, at++)
                *at = blend_pixel(blend, *at, *pen);
        }
    }
    return PS_OK;
}
