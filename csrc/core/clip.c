#include "phaseshift/clip.h"

ps_split ps_split_position(int32_t x, unsigned unit_pixels, unsigned phase_step) {
    int32_t unit = x / (int32_t)unit_pixels;
    int32_t within = x % (int32_t)unit_pixels;
    if (within < 0) {
        unit--;
        within += (int32_t)unit_pixels;
    }
    return (ps_split){unit, (unsigned)within / phase_step * phase_step};
}

bool ps_clip_axis(int32_t start, unsigned length, int32_t limit_start, unsigned limit_length, ps_span *out) {
    int32_t first = start > limit_start ? start : limit_start;
    int64_t end = (int64_t)start + length;
    int64_t limit_end = (int64_t)limit_start + limit_length;
    if (end > limit_end)
        end = limit_end;
    if (end <= first)
        return false;
    *out = (ps_span){first, (unsigned)(end - first), (unsigned)((int64_t)first - start)};
    return true;
}

bool ps_clip(const ps_bank *bank, ps_window window, int32_t x, int32_t y, ps_cut *out) {
    unsigned unit = ps_layout_unit_pixels(&bank->layout);
    ps_split split = ps_split_position(x, unit, bank->phase_step);
    ps_cut cut = {.phase = split.phase, .source_stride = bank->row_stride};
    if (!ps_clip_axis(split.unit, bank->columns, (int32_t)(window.x / unit), window.width / unit,
                      &cut.columns) ||
        !ps_clip_axis(y, bank->height, window.y, window.height, &cut.rows))
        return false;
    cut.source_skip = ps_bank_unit_offset(bank, cut.rows.skip, cut.columns.skip);
    *out = cut;
    return true;
}

ps_status ps_logical_centre(ps_logical *axis, unsigned pixels, uint8_t scale) {
    if (scale == 0 || pixels == 0 || pixels > 256U * scale)
        return PS_BAD_ARGUMENT;
    *axis = (ps_logical){scale, (uint8_t)(128 - pixels / scale / 2)};
    return PS_OK;
}

int32_t ps_logical_pixel(ps_logical axis, uint8_t coordinate) {
    return ((int32_t)coordinate - axis.origin) * axis.scale;
}
