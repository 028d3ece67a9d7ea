/* Gamuts, palettes and histograms. A palette and a histogram each hold a copy of their gamut. */
#include "phaseshift/palette.h"

#include "binding.h"

#define PSL_GAMUT "phaseshift.gamut"
#define PSL_PALETTE "phaseshift.palette"
#define PSL_HISTOGRAM "phaseshift.histogram"

typedef struct {
    ps_gamut gamut;
    ps_palette palette;
} gamut_palette;

typedef struct {
    ps_gamut gamut;
    ps_histogram histogram;
} gamut_histogram;

static int l_listed_gamut(lua_State *L) {
    ps_gamut gamut = {0};
    gamut.spelling_count = psl_check_colours(L, 1, gamut.spellings, PS_MAX_SPELLINGS);
    gamut.count = (unsigned)psl_check_integer(L, 2, 1, (long)gamut.spelling_count);
    gamut.by_brightness = lua_toboolean(L, 3);
    *(ps_gamut *)psl_new(L, PSL_GAMUT, sizeof gamut, 0) = gamut;
    return 1;
}

static int l_mixed_gamut(lua_State *L) {
    ps_gamut gamut = {0};
    ps_gamut_set_bits(&gamut, (unsigned)psl_check_integer(L, 1, 1, 8));
    luaL_checktype(L, 2, LUA_TTABLE);
    for (size_t i = 0; i < lua_rawlen(L, 2); i++) {
        long value = psl_integer_item(L, 2, i + 1, 0, 255);
        gamut.level_of[value] = (uint8_t)(i % (gamut.top_level + 1));
        gamut.exact[value] = true;
    }
    *(ps_gamut *)psl_new(L, PSL_GAMUT, sizeof gamut, 0) = gamut;
    return 1;
}

static int l_snap(lua_State *L) {
    const ps_gamut *gamut = luaL_checkudata(L, 1, PSL_GAMUT);
    ps_snapped snapped = ps_gamut_snap(gamut, (uint32_t)psl_check_integer(L, 2, 0, 0xFFFFFF));
    lua_createtable(L, 0, 6);
    psl_set_integer(L, "rgb", snapped.rgb);
    psl_set_integer(L, "gap", snapped.gap);
    if (gamut->count) {
        psl_set_integer(L, "number", snapped.number);
    } else {
        psl_set_integer(L, "red", ps_channel(snapped.number, 2));
        psl_set_integer(L, "green", ps_channel(snapped.number, 1));
        psl_set_integer(L, "blue", ps_channel(snapped.number, 0));
    }
    return 1;
}

static int l_palette(lua_State *L) {
    const ps_gamut *gamut = luaL_checkudata(L, 1, PSL_GAMUT);
    ps_palette palette = {0};
    palette.count = psl_check_colours(L, 2, palette.drawn, PS_MAX_PENS);
    luaL_argcheck(L, psl_check_colours(L, 3, palette.shown, PS_MAX_PENS) == palette.count, 3,
                  "a colour for each pen expected");
    *(gamut_palette *)psl_new(L, PSL_PALETTE, sizeof(gamut_palette), 0) = (gamut_palette){*gamut, palette};
    return 1;
}

static int l_match(lua_State *L) {
    const gamut_palette *self = luaL_checkudata(L, 1, PSL_PALETTE);
    const ps_census *census = luaL_checkudata(L, 2, PSL_CENSUS);
    uint8_t *pens = lua_newuserdata(L, census->count);
    unsigned first_far = ps_palette_match(&self->palette, &self->gamut, census->colours, census->count, pens);
    lua_pushlstring(L, (const char *)pens, census->count);
    if (first_far == census->count)
        return 1;
    psl_push_colour(L, &census->colours[first_far]);
    lua_pushinteger(L, pens[first_far]);
    return 3;
}

static int l_histogram(lua_State *L) {
    const ps_gamut *gamut = luaL_checkudata(L, 1, PSL_GAMUT);
    gamut_histogram *self = psl_new(L, PSL_HISTOGRAM, sizeof *self, 0);
    self->gamut = *gamut;
    return 1;
}

static int l_add(lua_State *L) {
    gamut_histogram *self = luaL_checkudata(L, 1, PSL_HISTOGRAM);
    const ps_census *census = luaL_checkudata(L, 2, PSL_CENSUS);
    ps_histogram_add(&self->histogram, &self->gamut, census->colours, census->count);
    return 0;
}

static int l_reduce(lua_State *L) {
    const gamut_histogram *self = luaL_checkudata(L, 1, PSL_HISTOGRAM);
    unsigned most = (unsigned)psl_check_integer(L, 2, 1, PS_MAX_PENS);
    uint32_t chosen[PS_MAX_PENS];
    unsigned count = psl_check_colours(L, 3, chosen, most);
    ps_status status = ps_histogram_reduce(&self->histogram, &self->gamut, most, chosen, &count);
    if (status != PS_OK)
        return psl_fail(L, status);
    psl_push_colours(L, chosen, count);
    return 1;
}

static int l_luma(lua_State *L) {
    lua_pushinteger(L, ps_luma((uint32_t)psl_check_integer(L, 1, 0, 0xFFFFFF)));
    return 1;
}

static int l_near_identical(lua_State *L) {
    lua_pushboolean(L, ps_colour_gap((uint32_t)psl_check_integer(L, 1, 0, 0xFFFFFF),
                                     (uint32_t)psl_check_integer(L, 2, 0, 0xFFFFFF)) <= PS_NEAR_IDENTICAL);
    return 1;
}

void psl_open_palette(lua_State *L) {
    static const luaL_Reg functions[] = {{"listed_gamut", l_listed_gamut},
                                         {"mixed_gamut", l_mixed_gamut},
                                         {"luma", l_luma},
                                         {"near_identical", l_near_identical},
                                         {NULL, NULL}};
    static const luaL_Reg gamut_methods[] = {
        {"snap", l_snap}, {"palette", l_palette}, {"histogram", l_histogram}, {NULL, NULL}};
    static const luaL_Reg palette_methods[] = {{"match", l_match}, {NULL, NULL}};
    static const luaL_Reg histogram_methods[] = {{"add", l_add}, {"reduce", l_reduce}, {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, PSL_GAMUT, gamut_methods);
    psl_define_type(L, PSL_PALETTE, palette_methods);
    psl_define_type(L, PSL_HISTOGRAM, histogram_methods);
}
