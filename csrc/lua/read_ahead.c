/* Reading a batch's files ahead of their use. */
#include <string.h>

#include "../host/read_ahead.h"
#include "binding.h"

#define READ_AHEAD "phaseshift.read_ahead"

typedef struct {
    ps_read_ahead *reader;
    size_t count, taken;
    const char *paths[]; /* and then their text */
} holder;

static int l_close(lua_State *L) {
    holder *self = luaL_checkudata(L, 1, READ_AHEAD);
    ps_read_ahead_close(self->reader);
    self->reader = NULL;
    return 0;
}

/* An item of the list that is not a string is NULL, of size 0. */
static const char *path_at(lua_State *L, size_t index, size_t *size) {
    lua_rawgeti(L, 1, (int)index + 1);
    const char *path = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : NULL;
    lua_pop(L, 1);
    *size = path ? strlen(path) + 1 : 0;
    return path;
}

static int l_read_ahead(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t count = lua_rawlen(L, 1);
    size_t size;
    size_t text_size = 0;
    for (size_t i = 0; i < count; i++) {
        path_at(L, i, &size);
        text_size += size;
    }
    holder *self = psl_new(L, READ_AHEAD, sizeof *self, count * sizeof(char *) + text_size);
    char *text = (char *)(self->paths + count);
    for (size_t i = 0; i < count; i++, text += size) {
        const char *path = path_at(L, i, &size);
        self->paths[i] = path ? memcpy(text, path, size) : NULL;
    }
    self->count = count;
    self->reader = ps_read_ahead_open(self->paths, count);
    return 1;
}

static int l_take(lua_State *L) {
    holder *self = luaL_checkudata(L, 1, READ_AHEAD);
    self->taken = (size_t)psl_check_integer(L, 2, (long)self->taken + 1, (long)self->count);
    ps_read_file *file = self->reader ? ps_read_ahead_take(self->reader, self->taken - 1) : NULL;
    if (!file)
        return 0;
    lua_pushlstring(L, file->data, file->size);
    ps_image *image = psl_new_image(L);
    *image = file->image;
    file->image.pixels = NULL;
    return 1 + psl_image_result(L, image, PS_OK);
}

void psl_open_read_ahead(lua_State *L) {
    static const luaL_Reg functions[] = {{"read_ahead", l_read_ahead}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"__gc", l_close}, {"close", l_close}, {"take", l_take}, {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, READ_AHEAD, methods);
}
