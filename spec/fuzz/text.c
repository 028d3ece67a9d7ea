/* A libFuzzer target for the readers in Lua. The lines that they run guide it. */
#include <lauxlib.h>
#include <lualib.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t lines_run[4096];

static void count_line(lua_State *L, lua_Debug *where) {
    lua_getinfo(L, "S", where);
    lines_run[(where->srclen * 331 + (size_t)where->currentline) % sizeof lines_run] = 1;
}

static void require_success(lua_State *L, int status) {
    if (status != LUA_OK) {
        (void)fprintf(stderr, "%s\n", lua_tostring(L, -1));
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static lua_State *L;
    if (!L) {
        L = luaL_newstate();
        luaL_openlibs(L);
        require_success(L, luaL_dofile(L, "spec/fuzz/text.lua"));
        lua_sethook(L, count_line, LUA_MASKLINE, 0);
    }
    lua_pushvalue(L, 1);
    lua_pushlstring(L, (const char *)data, size);
    require_success(L, lua_pcall(L, 1, 0, 0));
    return 0;
}
