/* From an image's colours to pens. A census keeps its own image, so that the two always match. */
#include "binding.h"
#include "phaseshift/palette.h"

#if LUA_VERSION_NUM < 502
#define lua_setuservalue lua_setfenv
#endif

typedef struct {
    ps_census census;
    const ps_image *image;
} image_census;

static int l_free(lua_State *L) {
    ps_census_free(luaL_checkudata(L, 1, PSL_CENSUS));
    return 0;
}

static int l_census(lua_State *L) {
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    image_census *self = psl_new(L, PSL_CENSUS, sizeof *self, 0);
    self->image = image;
    lua_createtable(L, 1, 0);
    lua_pushvalue(L, 1);
    lua_rawseti(L, -2, 1);
    lua_setuservalue(L, -2);
    ps_status status = ps_census_take(&self->census, image);
    return status == PS_OK ? 1 : psl_fail(L, status);
}

static int l_clear_pixels(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    lua_pushinteger(L, (lua_Integer)census->clear_pixels);
    return 1;
}

unsigned psl_check_colours(lua_State *L, int index, uint32_t *colours, unsigned most) {
    luaL_checktype(L, index, LUA_TTABLE);
    size_t count = lua_rawlen(L, index);
    luaL_argcheck(L, count <= most, index, "too many colours");
    for (size_t i = 0; i < count; i++)
        colours[i] = (uint32_t)psl_integer_item(L, index, i + 1, 0, PS_NO_COLOUR);
    return (unsigned)count;
}

void psl_push_colours(lua_State *L, const uint32_t *colours, unsigned count) {
    lua_createtable(L, (int)count, 0);
    for (unsigned i = 0; i < count; i++) {
        lua_pushinteger(L, colours[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

void psl_push_colour(lua_State *L, const ps_colour *colour) {
    lua_createtable(L, 0, 8);
    psl_set_integer(L, "rgb", colour->rgb);
    psl_set_integer(L, "count", (lua_Integer)colour->count);
    psl_set_place(L, colour->first);
    if (colour->index >= 0)
        psl_set_integer(L, "index", colour->index);
}

static int l_palette_entries(lua_State *L) {
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    uint32_t colours[PS_MAX_PENS];
    for (unsigned i = 0; i < image->palette_size; i++)
        colours[i] = ps_rgb(image->palette[i]);
    psl_push_colours(L, colours, image->palette_size);
    return 1;
}

static int l_count(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    lua_pushinteger(L, census->count);
    return 1;
}

static int l_colours(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    unsigned most =
        lua_isnoneornil(L, 2) ? PS_MAX_COLOURS : (unsigned)psl_check_integer(L, 2, 0, PS_MAX_COLOURS);
    unsigned count = census->count < most ? census->count : most;
    lua_createtable(L, (int)count, 0);
    for (unsigned i = 0; i < count; i++) {
        psl_push_colour(L, &census->colours[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int l_one_bit(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    bool reduce = lua_toboolean(L, 2);
    uint8_t *pens = lua_newuserdata(L, census->count);
    if (!ps_one_bit_pens(census->colours, census->count, pens)) {
        if (!reduce)
            return 0;
        ps_one_bit_reduce(census->colours, census->count, pens);
    }
    lua_pushlstring(L, (const char *)pens, census->count);
    return 1;
}

static int l_named_ink(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    uint32_t ink[PS_MAX_PENS];
    unsigned ink_count = psl_check_colours(L, 2, ink, PS_MAX_PENS);
    uint8_t *pens = lua_newuserdata(L, census->count);
    ps_one_bit_named(census->colours, census->count, ink, ink_count, pens);
    lua_pushlstring(L, (const char *)pens, census->count);
    return 1;
}

static int l_pens(lua_State *L) {
    const image_census *self = luaL_checkudata(L, 1, PSL_CENSUS);
    size_t count;
    const uint8_t *colour_pens = (const uint8_t *)luaL_checklstring(L, 2, &count);
    luaL_argcheck(L, count == self->census.count, 2, "one pen for each colour expected");
    const ps_image *image = self->image;
    ps_pen *out = psl_new_pens(L, image->width, image->height, image->frame_count);
    ps_census_apply(&self->census, image, colour_pens, out);
    return 1;
}

void psl_open_colour(lua_State *L) {
    static const luaL_Reg image_methods[] = {
        {"census", l_census}, {"palette_entries", l_palette_entries}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"__gc", l_free},           {"clear_pixels", l_clear_pixels},
                                       {"colours", l_colours},     {"one_bit", l_one_bit},
                                       {"pens", l_pens},           {"count", l_count},
                                       {"named_ink", l_named_ink}, {NULL, NULL}};
    psl_define_type(L, PSL_IMAGE, image_methods);
    psl_define_type(L, PSL_CENSUS, methods);
}
