/* The command as one executable: Lua, the C modules, and the files that embed.lua has turned into C. */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

#include "embedded.h"

int luaopen_cjson(lua_State *L);
int luaopen_lfs(lua_State *L);
int luaopen_phaseshift_core(lua_State *L);

/* Returns the bytes of a file, or nothing. */
static int l_embedded(lua_State *L) {
    lua_rawget(L, lua_upvalueindex(1));
    const embedded_file *file = lua_touserdata(L, -1);
    if (file)
        lua_pushlstring(L, (const char *)file->bytes, file->size);
    return file != NULL;
}

static int start(lua_State *L) {
    static const luaL_Reg modules[] = {{"cjson", luaopen_cjson},
                                       {"lfs", luaopen_lfs},
                                       {"phaseshift.core", luaopen_phaseshift_core},
                                       {NULL, NULL}};
    char **words = lua_touserdata(L, 1);
    luaL_openlibs(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    luaL_setfuncs(L, modules, 0);
    lua_newtable(L);
    for (int i = 0; words[i]; i++) {
        lua_pushstring(L, words[i]);
        lua_rawseti(L, -2, i);
    }
    lua_setglobal(L, "arg");

    const embedded_file *boot = &embedded_files[0];
    if (luaL_loadbuffer(L, (const char *)boot->bytes, boot->size, boot->name) != LUA_OK)
        return lua_error(L);
    lua_newtable(L);
    for (const embedded_file *file = embedded_files; file->name; file++) {
        lua_pushlightuserdata(L, (void *)file);
        lua_setfield(L, -2, file->name);
    }
    lua_pushvalue(L, -1);
    lua_pushcclosure(L, l_embedded, 1);
    lua_call(L, 2, 1);
    return 1;
}

int main(int count, char **words) {
    (void)count;
    lua_State *L = luaL_newstate();
    if (!L)
        return EXIT_FAILURE;
    lua_pushcfunction(L, start);
    lua_pushlightuserdata(L, words);
    if (lua_pcall(L, 1, 1, 0) == LUA_OK)
        return (int)lua_tointeger(L, -1);
    (void)fprintf(stderr, "phaseshift: %s\n", lua_tostring(L, -1));
    return EXIT_FAILURE;
}
