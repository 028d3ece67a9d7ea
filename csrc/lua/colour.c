/* From an image's colours to pens. A census keeps its own image, so that the two always match. */
#include "binding.h"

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

static int l_colours(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    lua_createtable(L, (int)census->count, 0);
    for (unsigned i = 0; i < census->count; i++) {
        const ps_colour *colour = &census->colours[i];
        lua_createtable(L, 0, 6);
        psl_set_integer(L, "rgb", colour->rgb);
        psl_set_integer(L, "count", (lua_Integer)colour->count);
        psl_set_place(L, colour->first);
        if (colour->index >= 0)
            psl_set_integer(L, "index", colour->index);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int l_one_bit(lua_State *L) {
    const ps_census *census = luaL_checkudata(L, 1, PSL_CENSUS);
    uint8_t *pens = lua_newuserdata(L, census->count);
    if (!ps_one_bit_pens(census->colours, census->count, pens))
        return 0;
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
    static const luaL_Reg image_methods[] = {{"census", l_census}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"__gc", l_free},       {"clear_pixels", l_clear_pixels},
                                       {"colours", l_colours}, {"one_bit", l_one_bit},
                                       {"pens", l_pens},       {NULL, NULL}};
    psl_define_type(L, PSL_IMAGE, image_methods);
    psl_define_type(L, PSL_CENSUS, methods);
}
