/* Images: frames of colours. */
#include "binding.h"

ps_image *psl_new_image(lua_State *L) {
    return psl_new(L, PSL_IMAGE, sizeof(ps_image), 0);
}

int psl_image_result(lua_State *L, const ps_image *image, ps_status status) {
    if (status != PS_OK)
        return psl_fail(L, status);
    psl_account(L, ps_image_pixel_count(image) * ps_image_pixel_size(image));
    return 1;
}

static int l_free(lua_State *L) {
    ps_image_free(luaL_checkudata(L, 1, PSL_IMAGE));
    return 0;
}

static int l_size(lua_State *L) {
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    lua_pushinteger(L, image->width);
    lua_pushinteger(L, image->height);
    lua_pushinteger(L, image->frame_count);
    return 3;
}

static int l_pixel(lua_State *L) {
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    ps_place place = {(unsigned)psl_check_integer(L, 2, 0, (long)image->frame_count - 1),
                      (unsigned)psl_check_integer(L, 3, 0, (long)image->width - 1),
                      (unsigned)psl_check_integer(L, 4, 0, (long)image->height - 1)};
    ps_rgba colour = ps_image_pixel(image, place);
    if (colour.a < PS_OPAQUE_ALPHA) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, colour.r);
    lua_pushinteger(L, colour.g);
    lua_pushinteger(L, colour.b);
    return 3;
}

static int l_clear_colour(lua_State *L) {
    ps_image_clear_colour(luaL_checkudata(L, 1, PSL_IMAGE), (uint32_t)psl_check_integer(L, 2, 0, 0xFFFFFF));
    return 0;
}

static int l_clear_index(lua_State *L) {
    ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    lua_pushboolean(L, ps_image_clear_index(image, (unsigned)psl_check_integer(L, 2, 0, 255)) == PS_OK);
    return 1;
}

static unsigned grid_field(lua_State *L, const char *key) {
    return (unsigned)psl_integer_field(L, 2, key, 0, PS_MAX_IMAGE_SIDE);
}

static int l_cut(lua_State *L) {
    const ps_image *sheet = luaL_checkudata(L, 1, PSL_IMAGE);
    luaL_checktype(L, 2, LUA_TTABLE);
    ps_grid grid = {grid_field(L, "left"),   grid_field(L, "top"),     grid_field(L, "width"),
                    grid_field(L, "height"), grid_field(L, "spacing"), grid_field(L, "columns"),
                    grid_field(L, "rows")};
    ps_image *image = psl_new_image(L);
    return psl_image_result(L, image, ps_image_cut(sheet, grid, image));
}

static int l_check_frame_limits(lua_State *L) {
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    ps_status status = ps_sprite_validate_size(image->width, image->height, image->frame_count);
    lua_settop(L, 1);
    return status == PS_OK ? 1 : psl_fail(L, status);
}

void psl_open_image(lua_State *L) {
    static const luaL_Reg methods[] = {{"__gc", l_free},
                                       {"size", l_size},
                                       {"pixel", l_pixel},
                                       {"clear_colour", l_clear_colour},
                                       {"clear_index", l_clear_index},
                                       {"cut", l_cut},
                                       {"check_frame_limits", l_check_frame_limits},
                                       {NULL, NULL}};
    psl_define_type(L, PSL_IMAGE, methods);
}
