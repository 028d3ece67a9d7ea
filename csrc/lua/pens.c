/* Frames of pens. One userdata holds the ps_sprite and its pixels. */
#include <string.h>

#include "binding.h"

ps_pen *psl_new_pens(lua_State *L, unsigned width, unsigned height, unsigned frame_count) {
    size_t count = (size_t)width * height * frame_count;
    ps_sprite *sprite = psl_new(L, PSL_PENS, sizeof *sprite, count * sizeof(ps_pen));
    ps_pen *pens = (ps_pen *)(sprite + 1);
    *sprite = (ps_sprite){width, height, frame_count, pens};
    return pens;
}

static int l_size(lua_State *L) {
    const ps_sprite *sprite = luaL_checkudata(L, 1, PSL_PENS);
    lua_pushinteger(L, sprite->width);
    lua_pushinteger(L, sprite->height);
    lua_pushinteger(L, sprite->frame_count);
    return 3;
}

static int l_pen(lua_State *L) {
    const ps_sprite *sprite = luaL_checkudata(L, 1, PSL_PENS);
    long frame = psl_check_integer(L, 2, 0, (long)sprite->frame_count - 1);
    long x = psl_check_integer(L, 3, 0, (long)sprite->width - 1);
    long y = psl_check_integer(L, 4, 0, (long)sprite->height - 1);
    ps_pen pen = ps_sprite_frame(sprite, (unsigned)frame)[y * (long)sprite->width + x];
    if (pen == PS_CLEAR)
        lua_pushnil(L);
    else
        lua_pushinteger(L, pen);
    return 1;
}

static int l_frame(lua_State *L) {
    const ps_sprite *sprite = luaL_checkudata(L, 1, PSL_PENS);
    const ps_pen *pens =
        ps_sprite_frame(sprite, (unsigned)psl_check_integer(L, 2, 0, (long)sprite->frame_count - 1));
    memcpy(psl_new_pens(L, sprite->width, sprite->height, 1), pens,
           sizeof *pens * sprite->width * sprite->height);
    return 1;
}

void psl_open_pens(lua_State *L) {
    static const luaL_Reg methods[] = {{"size", l_size}, {"pen", l_pen}, {"frame", l_frame}, {NULL, NULL}};
    psl_define_type(L, PSL_PENS, methods);
}
