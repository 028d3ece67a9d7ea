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
    ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    lua_pushboolean(L, ps_image_clear_colour(image, (uint32_t)psl_check_integer(L, 2, 0, 0xFFFFFF)));
    return 1;
}

static int l_clear_index(lua_State *L) {
    ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    lua_pushboolean(L, ps_image_clear_index(image, (unsigned)psl_check_integer(L, 2, 0, 255)) == PS_OK);
    return 1;
}

/* A field of the table on top of the stack; 0 if it is absent. */
static unsigned field(lua_State *L, const char *key) {
    return psl_boolean_field(L, -1, key) ? (unsigned)psl_integer_field(L, -1, key, 0, INT32_MAX) : 0;
}

static int l_cut(lua_State *L) {
    const ps_image *sheet = luaL_checkudata(L, 1, PSL_IMAGE);
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_settop(L, 2);
    ps_grid grid = {field(L, "left"),    field(L, "top"),
                    field(L, "width"),   field(L, "height"),
                    field(L, "spacing"), field(L, "columns"),
                    field(L, "rows"),    field(L, "skip_x"),
                    field(L, "skip_y"),  psl_boolean_field(L, 2, "by_columns"),
                    field(L, "first"),   field(L, "count")};
    ps_image *image = psl_new_image(L);
    return psl_image_result(L, image, ps_image_cut(sheet, grid, image));
}

static int l_assemble(lua_State *L) {
    ps_image *sheet = luaL_checkudata(L, 1, PSL_IMAGE);
    unsigned width = (unsigned)psl_check_integer(L, 2, 0, INT32_MAX);
    unsigned height = (unsigned)psl_check_integer(L, 3, 0, INT32_MAX);
    luaL_checktype(L, 4, LUA_TTABLE);
    unsigned count = (unsigned)lua_rawlen(L, 4);
    ps_cutting *pieces = lua_newuserdata(L, count * sizeof *pieces);
    for (unsigned i = 0; i < count; i++) {
        lua_rawgeti(L, 4, (int)i + 1);
        pieces[i] = (ps_cutting){field(L, "left"),   field(L, "top"), field(L, "width"),
                                 field(L, "height"), field(L, "x"),   field(L, "y")};
        lua_pop(L, 1);
    }
    ps_image *image = psl_new_image(L);
    return psl_image_result(L, image, ps_image_assemble(sheet, width, height, pieces, count, image));
}

static int check_limits(lua_State *L, ps_status (*validate)(unsigned, unsigned, unsigned)) {
    ps_status status = validate((unsigned)psl_check_integer(L, 1, 0, INT32_MAX),
                                (unsigned)psl_check_integer(L, 2, 0, INT32_MAX),
                                (unsigned)psl_check_integer(L, 3, 0, INT32_MAX));
    lua_pushboolean(L, true);
    return status == PS_OK ? 1 : psl_fail(L, status);
}

static int l_check_frame_limits(lua_State *L) {
    return check_limits(L, ps_sprite_validate_size);
}

static int l_check_image_limits(lua_State *L) {
    return check_limits(L, ps_image_validate_size);
}

void psl_open_image(lua_State *L) {
    static const luaL_Reg methods[] = {{"__gc", l_free},
                                       {"size", l_size},
                                       {"pixel", l_pixel},
                                       {"clear_colour", l_clear_colour},
                                       {"clear_index", l_clear_index},
                                       {"cut", l_cut},
                                       {"assemble", l_assemble},
                                       {NULL, NULL}};
    static const luaL_Reg functions[] = {{"check_frame_limits", l_check_frame_limits},
                                         {"check_image_limits", l_check_image_limits},
                                         {NULL, NULL}};
    psl_define_type(L, PSL_IMAGE, methods);
    psl_set_functions(L, functions);
}
