/* Painting pictures, and turning them into PNG. */
#include <string.h>

#include "binding.h"
#include "phaseshift/picture.h"

static unsigned check_side(lua_State *L, int index) {
    return (unsigned)psl_check_integer(L, index, 0, INT32_MAX);
}

static int l_picture(lua_State *L) {
    unsigned width = check_side(L, 1);
    unsigned height = check_side(L, 2);
    lua_settop(L, 3);
    ps_image *image = psl_new_image(L);
    ps_status status = ps_image_create(image, width, height, 1, 0);
    if (status == PS_OK && !lua_isnil(L, 3)) {
        uint32_t rgb = (uint32_t)psl_check_integer(L, 3, 0, 0xFFFFFF);
        for (size_t i = 0; i < ps_image_pixel_count(image); i++)
            ((ps_rgba *)image->pixels)[i] =
                (ps_rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    }
    return psl_image_result(L, image, status);
}

static int l_paint(lua_State *L) {
    ps_image *picture = luaL_checkudata(L, 1, PSL_IMAGE);
    const ps_sprite *sprite = luaL_checkudata(L, 2, PSL_PENS);
    size_t size;
    const char *colours = luaL_checklstring(L, 3, &size);
    ps_brush brush = {check_side(L, 4), check_side(L, 5), check_side(L, 6), check_side(L, 7), {{0}}};
    luaL_argcheck(L, size == sizeof brush.colours, 3, "four bytes for each of 257 pens expected");
    memcpy(brush.colours, colours, size);
    luaL_argcheck(L, ps_picture_paint(picture, sprite, &brush) == PS_OK, 2, "it does not fit the picture");
    return 0;
}

static int l_png(lua_State *L) {
    const ps_image *picture = luaL_checkudata(L, 1, PSL_IMAGE);
    uint8_t **data = (uint8_t **)psl_new_owner(L);
    size_t size;
    ps_status status = ps_write_png(picture, data, &size);
    if (status != PS_OK)
        return psl_fail(L, status);
    lua_pushlstring(L, (const char *)*data, size);
    return 1;
}

static int l_base64(lua_State *L) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    size_t size;
    const uint8_t *bytes = (const uint8_t *)luaL_checklstring(L, 1, &size);
    size_t length = (size + 2) / 3 * 4;
    char *text = lua_newuserdata(L, length);
    for (size_t i = 0; i < length; i++) {
        size_t at = i * 6 / 8;
        unsigned pair =
            at < size ? (unsigned)bytes[at] << 8 | bytes[at + 1] : 0; /* a Lua string ends in a zero */
        text[i] = digits[at < size ? pair >> (10 - i * 6 % 8) & 63 : 64];
    }
    lua_pushlstring(L, text, length);
    return 1;
}

void psl_open_picture(lua_State *L) {
    static const luaL_Reg functions[] = {{"picture", l_picture}, {"base64", l_base64}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"paint", l_paint}, {"png", l_png}, {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, PSL_IMAGE, methods);
}
