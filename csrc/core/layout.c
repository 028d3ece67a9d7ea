#include "phaseshift/layout.h"

static bool fields_in_range(const ps_layout *layout) {
    unsigned across = layout->pixels_per_byte;
    return (layout->unit_bytes == 1 || layout->unit_bytes == 2) &&
           (across == 1 || across == 2 || across == 4 || across == 8) && ps_layout_depth(layout) >= 1 &&
           ps_layout_depth(layout) <= 8 && across * layout->packed_bits <= 8 &&
           (unsigned)layout->mask <= PS_MASK_NONE && (unsigned)layout->mask_nesting <= PS_BY_BLOCK &&
           (unsigned)layout->plane_nesting <= PS_BY_BLOCK && (unsigned)layout->row_order <= PS_ROWS_BOTTOM_UP;
}

ps_status ps_layout_validate(const ps_layout *layout) {
    if (!fields_in_range(layout))
        return PS_BAD_LAYOUT;
    unsigned taken = 0;
    for (unsigned pixel = 0; pixel < layout->pixels_per_byte; pixel++) {
        for (unsigned bit = 0; bit < layout->packed_bits; bit++) {
            unsigned position = layout->pixel_bit[pixel][bit];
            if (position > 7 || (taken >> position & 1))
                return PS_BAD_LAYOUT;
            taken |= 1U << position;
        }
    }
    return PS_OK;
}

unsigned ps_layout_unit_pixels(const ps_layout *layout) {
    return (unsigned)layout->unit_bytes * layout->pixels_per_byte;
}

unsigned ps_layout_depth(const ps_layout *layout) {
    return (unsigned)layout->planes * layout->packed_bits;
}
