/* PNG files to and from strings of B, G, R, A bytes, for Lua 5.4. */
#include <lauxlib.h>
#include <lua.h>
#include <png.h>

/* read(path) -> pixels, width, height */
static int l_read(lua_State *L) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_file(&image, luaL_checkstring(L, 1))) {
        luaL_Buffer pixels;
        size_t size = (size_t)image.width * image.height * 4;
        image.format = PNG_FORMAT_BGRA;
        if (png_image_finish_read(&image, NULL, luaL_buffinitsize(L, &pixels, size), 0, NULL)) {
            luaL_pushresultsize(&pixels, size);
            lua_pushinteger(L, image.width);
            lua_pushinteger(L, image.height);
            return 3;
        }
    }
    return luaL_error(L, "%s", image.message);
}

/* write(path, pixels, width) */
static int l_write(lua_State *L) {
    size_t size;
    const char *pixels = luaL_checklstring(L, 2, &size);
    png_image image = {.version = PNG_IMAGE_VERSION, .format = PNG_FORMAT_BGRA};
    image.width = (png_uint_32)luaL_checkinteger(L, 3);
    luaL_argcheck(L, image.width > 0, 3, "no width");
    image.height = (png_uint_32)(size / 4 / image.width);
    if (!png_image_write_to_file(&image, luaL_checkstring(L, 1), 0, pixels, 0, NULL)) {
        return luaL_error(L, "%s", image.message);
    }
    return 0;
}

int luaopen_png(lua_State *L) {
    static const luaL_Reg functions[] = {{"read", l_read}, {"write", l_write}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
