/* Layouts, banks, clipping and the reference draw. */
#include <string.h>

#include "binding.h"
#include "phaseshift/draw.h"
#include "phaseshift/text.h"

static void read_pixel_bits(lua_State *L, ps_layout *layout) {
    lua_getfield(L, 1, "pixel_bits");
    luaL_argcheck(L, lua_istable(L, -1) && lua_rawlen(L, -1) <= 8, 1, "pixel_bits must list up to 8 pixels");
    layout->pixels_per_byte = (uint8_t)lua_rawlen(L, -1);
    for (int pixel = 0; pixel < layout->pixels_per_byte; pixel++) {
        lua_rawgeti(L, -1, pixel + 1);
        size_t bits = lua_istable(L, -1) ? lua_rawlen(L, -1) : 0;
        luaL_argcheck(L, bits >= 1 && bits <= 8 && (pixel == 0 || bits == layout->packed_bits), 1,
                      "pixel_bits must list the same number of bits for each pixel");
        layout->packed_bits = (uint8_t)bits;
        for (size_t bit = 0; bit < bits; bit++)
            layout->pixel_bit[pixel][bit] = (uint8_t)psl_integer_item(L, -1, bit + 1, 0, 7);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static int l_layout(lua_State *L) {
    static const char *const masks[] = {"keep", "opaque", "none", NULL};
    static const char *const nestings[] = {"unit", "line", "block", NULL};
    static const char *const row_orders[] = {"linear", "gray", "bottom_up", NULL};
    luaL_checktype(L, 1, LUA_TTABLE);
    ps_layout *layout = psl_new(L, PSL_LAYOUT, sizeof *layout, 0);
    read_pixel_bits(L, layout);
    layout->unit_bytes = (uint8_t)psl_integer_field(L, 1, "unit_bytes", 1, 2);
    layout->planes = (uint8_t)psl_integer_field(L, 1, "planes", 1, 8);
    layout->mask = (ps_mask)psl_choice_field(L, 1, "mask", masks);
    layout->mask_nesting = (ps_nesting)psl_choice_field(L, 1, "mask_nesting", nestings);
    layout->plane_nesting = (ps_nesting)psl_choice_field(L, 1, "plane_nesting", nestings);
    layout->row_order = (ps_row_order)psl_choice_field(L, 1, "row_order", row_orders);
    layout->right_to_left = psl_boolean_field(L, 1, "right_to_left");
    layout->zigzag = psl_boolean_field(L, 1, "zigzag");
    layout->column_major = psl_boolean_field(L, 1, "column_major");
    ps_status status = ps_layout_validate(layout);
    return status == PS_OK ? 1 : psl_fail(L, status);
}

static unsigned check_count(lua_State *L, int index) {
    return (unsigned)psl_check_integer(L, index, 0, INT32_MAX);
}

static int32_t check_position(lua_State *L, int index) {
    return (int32_t)psl_check_integer(L, index, INT32_MIN, INT32_MAX);
}

static int l_plan(lua_State *L) {
    const ps_layout *layout = luaL_checkudata(L, 1, PSL_LAYOUT);
    ps_sprite size = {check_count(L, 2), check_count(L, 3), check_count(L, 4), NULL};
    unsigned phases = check_count(L, 5);
    ps_status status = ps_bank_plan(psl_new(L, PSL_BANK, sizeof(ps_bank), 0), layout, &size, phases);
    return status == PS_OK ? 1 : psl_fail(L, status);
}

static int l_measure(lua_State *L) {
    const ps_bank *bank = luaL_checkudata(L, 1, PSL_BANK);
    lua_createtable(L, 0, 11);
    psl_set_integer(L, "phases", bank->phases);
    psl_set_integer(L, "phase_step", bank->phase_step);
    psl_set_integer(L, "columns", bank->columns);
    psl_set_integer(L, "phase_size", (lua_Integer)bank->phase_size);
    psl_set_integer(L, "frame_size", (lua_Integer)bank->frame_size);
    psl_set_integer(L, "size", (lua_Integer)bank->size);
    psl_set_integer(L, "row_stride", (lua_Integer)bank->row_stride);
    psl_set_integer(L, "column_stride", (lua_Integer)bank->column_stride);
    psl_set_integer(L, "plane_stride", (lua_Integer)bank->plane_stride);
    psl_set_integer(L, "mask_plane_stride", (lua_Integer)bank->mask_plane_stride);
    psl_set_integer(L, "image_offset", (lua_Integer)bank->image_offset);
    return 1;
}

/* Scratch memory for a string in the making: the caller's small buffer, or a userdata that the collector
 * owns. */
enum { SMALL = 8192 };
static char *scratch(lua_State *L, char small[SMALL], size_t size) {
    return size <= SMALL ? small : lua_newuserdata(L, size);
}

static int l_pack(lua_State *L) {
    const ps_bank *bank = luaL_checkudata(L, 1, PSL_BANK);
    const ps_sprite *sprite = luaL_checkudata(L, 2, PSL_PENS);
    char small[SMALL];
    char *out = scratch(L, small, bank->size);
    ps_status status = ps_bank_pack(bank, sprite, (uint8_t *)out, bank->size);
    if (status != PS_OK)
        return psl_fail(L, status);
    lua_pushlstring(L, out, bank->size);
    return 1;
}

const uint8_t *psl_check_bank_bytes(lua_State *L, int index, const ps_bank *bank) {
    size_t size;
    const char *bytes = luaL_checklstring(L, index, &size);
    luaL_argcheck(L, size == bank->size, index, "not the bytes of this bank");
    return (const uint8_t *)bytes;
}

static int l_unpack(lua_State *L) {
    const ps_bank *bank = luaL_checkudata(L, 1, PSL_BANK);
    const uint8_t *bytes = psl_check_bank_bytes(L, 2, bank);
    unsigned frame = check_count(L, 3);
    unsigned phase = check_count(L, 4);
    unsigned width = bank->columns * ps_layout_unit_pixels(&bank->layout);
    ps_pen *out = psl_new_pens(L, width, bank->height, 1);
    ps_status status = ps_bank_unpack(bank, bytes, frame, phase, out, (size_t)width * bank->height);
    return status == PS_OK ? 1 : psl_fail(L, status);
}

static uint16_t side_field(lua_State *L, int table, const char *key) {
    return (uint16_t)psl_integer_field(L, table, key, 0, INT16_MAX);
}

static ps_window check_window(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TTABLE);
    return (ps_window){side_field(L, index, "x"), side_field(L, index, "y"), side_field(L, index, "width"),
                       side_field(L, index, "height")};
}

static int l_clip(lua_State *L) {
    const ps_bank *bank = luaL_checkudata(L, 1, PSL_BANK);
    ps_cut cut;
    if (!ps_clip(bank, check_window(L, 2), check_position(L, 3), check_position(L, 4), &cut)) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, 0, 9);
    psl_set_integer(L, "phase", cut.phase);
    psl_set_integer(L, "column", cut.columns.start);
    psl_set_integer(L, "columns", cut.columns.length);
    psl_set_integer(L, "skip_columns", cut.columns.skip);
    psl_set_integer(L, "row", cut.rows.start);
    psl_set_integer(L, "rows", cut.rows.length);
    psl_set_integer(L, "skip_rows", cut.rows.skip);
    psl_set_integer(L, "source_skip", (lua_Integer)cut.source_skip);
    psl_set_integer(L, "stride", (lua_Integer)cut.source_stride);
    return 1;
}

const char *const psl_blends[] = {"mask", "stamp", "xor", "or", NULL};

static int l_draw(lua_State *L) {
    const ps_bank *bank = luaL_checkudata(L, 1, PSL_BANK);
    const uint8_t *bytes = psl_check_bank_bytes(L, 2, bank);
    unsigned frame = check_count(L, 3);
    ps_blend blend = (ps_blend)luaL_checkoption(L, 4, NULL, psl_blends);
    int32_t x = check_position(L, 5);
    int32_t y = check_position(L, 6);
    ps_window window = check_window(L, 7);
    size_t size;
    const char *under = luaL_checklstring(L, 8, &size);
    unsigned width = (unsigned)psl_check_integer(L, 9, 1, INT16_MAX);
    ps_canvas canvas = {width, (unsigned)(size / width), memcpy(lua_newuserdata(L, size), under, size)};
    ps_status status = ps_draw(bank, bytes, frame, blend, x, y, window, canvas);
    if (status != PS_OK)
        return psl_fail(L, status);
    lua_pushlstring(L, (const char *)canvas.pens, size);
    return 1;
}

static int l_split(lua_State *L) {
    ps_split split = ps_split_position(check_position(L, 1), (unsigned)psl_check_integer(L, 2, 1, 16),
                                       (unsigned)psl_check_integer(L, 3, 1, 16));
    lua_pushinteger(L, split.unit);
    lua_pushinteger(L, split.phase);
    return 2;
}

static int l_logical_pixel(lua_State *L) {
    ps_logical axis;
    ps_status status = ps_logical_centre(&axis, check_count(L, 2), (uint8_t)psl_check_integer(L, 3, 1, 255));
    if (status != PS_OK)
        return psl_fail(L, status);
    lua_pushinteger(L, ps_logical_pixel(axis, (uint8_t)psl_check_integer(L, 1, 0, 255)));
    return 1;
}

static int l_format_bytes(lua_State *L) {
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    size_t offset = (size_t)psl_check_integer(L, 2, 0, (long)size);
    size_t count = (size_t)psl_check_integer(L, 3, 0, (long)(size - offset));
    const char *opening = luaL_checkstring(L, 4);
    const char *separator = luaL_optstring(L, 5, "\n");
    char small[SMALL];
    char *out = scratch(L, small, ps_format_bytes_bound(count, opening, separator));
    lua_pushlstring(L, out, ps_format_bytes(bytes + offset, count, opening, separator, out));
    return 1;
}

void psl_open_bank(lua_State *L) {
    static const luaL_Reg functions[] = {{"layout", l_layout},
                                         {"split", l_split},
                                         {"logical_pixel", l_logical_pixel},
                                         {"format_bytes", l_format_bytes},
                                         {NULL, NULL}};
    static const luaL_Reg layout_methods[] = {{"plan", l_plan}, {NULL, NULL}};
    static const luaL_Reg bank_methods[] = {{"measure", l_measure}, {"pack", l_pack}, {"unpack", l_unpack},
                                            {"clip", l_clip},       {"draw", l_draw}, {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, PSL_LAYOUT, layout_methods);
    psl_define_type(L, PSL_BANK, bank_methods);
}
