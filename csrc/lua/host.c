/* Files, the clock and the terminal. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "../host/clock.h"
#include "../host/memory.h"
#include "../host/writer.h"
#include "binding.h"

#define WRITER "phaseshift.writer"

static const char *error_text(int error) {
    if (error == EFBIG)
        return "it is past the limit of 1 GiB, or of the file system";
    return error == ESPIPE ? "it is not a regular file" : strerror(error);
}

static int l_close_writer(lua_State *L) {
    ps_writer **writer = luaL_checkudata(L, 1, WRITER);
    ps_writer_close(*writer);
    *writer = NULL;
    return 0;
}

static int l_writer(lua_State *L) {
    bool compare_only = lua_toboolean(L, 1);
    ps_writer **writer = psl_new(L, WRITER, sizeof(void *), 0);
    *writer = ps_writer_open(compare_only);
    return *writer ? 1 : psl_fail(L, PS_NO_MEMORY);
}

static ps_writer *check_writer(lua_State *L) {
    ps_writer **writer = luaL_checkudata(L, 1, WRITER);
    luaL_argcheck(L, *writer, 1, "the writer is closed");
    return *writer;
}

static int l_put(lua_State *L) {
    ps_file_content content = {.path = luaL_checkstring(L, 2), .is_new = lua_toboolean(L, 4)};
    content.data = luaL_checklstring(L, 3, &content.size);
    if (!ps_writer_put(check_writer(L), content))
        return psl_fail(L, PS_NO_MEMORY);
    lua_pushboolean(L, true);
    return 1;
}

static int l_finish(lua_State *L) {
    static const char *const states[] = {"unchanged", "stale", "missing", "written", "failed"};
    size_t count;
    const ps_file_result *results = ps_writer_finish(check_writer(L), &count);
    lua_createtable(L, (int)count, 0);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        lua_pushstring(L, states[results[i].state]);
        lua_rawseti(L, -3, (int)i + 1);
        if (results[i].state == PS_FILE_FAILED) {
            lua_pushstring(L, error_text(results[i].error));
            lua_rawseti(L, -2, (int)i + 1);
        }
    }
    return 2;
}

static int l_read_file(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    char **data = (char **)psl_new_owner(L);
    size_t size = 0;
    int error = ps_file_read(path, PS_MAX_OUTPUT_BYTES, data, &size);
    if (error) {
        lua_pushnil(L);
        lua_pushstring(L, error_text(error));
        return 2;
    }
    lua_pushlstring(L, *data, size);
    free(*data);
    *data = NULL;
    return 1;
}

static int l_real_path(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    char **text = (char **)psl_new_owner(L);
    *text = ps_file_real_path(path);
    lua_pushstring(L, *text); /* nil for NULL */
    return 1;
}

static int l_process_may_live(lua_State *L) {
    lua_pushboolean(L, ps_process_may_live(psl_check_integer(L, 1, 1, INT32_MAX)));
    return 1;
}

static int l_stderr_is_terminal(lua_State *L) {
    lua_pushboolean(L, ps_stderr_is_terminal());
    return 1;
}

static int l_changed_at(lua_State *L) {
    double seconds;
    if (ps_clock_changed_at(luaL_checkstring(L, 1), &seconds))
        lua_pushnumber(L, seconds);
    else
        lua_pushnil(L);
    return 1;
}

static int l_prefer_huge_pages(lua_State *L) {
    (void)L;
    ps_memory_prefer_huge_pages();
    return 0;
}

static int l_now(lua_State *L) {
    lua_pushnumber(L, ps_clock_now());
    return 1;
}

static int l_sleep(lua_State *L) {
    ps_clock_sleep(luaL_checknumber(L, 1));
    return 0;
}

typedef struct {
    const char *text;
    int position;
} sort_item;

static int compare_items(const void *a, const void *b) {
    return strcmp(((const sort_item *)a)->text, ((const sort_item *)b)->text);
}

/* Lua's own comparison follows the locale, and output must not. */
static int l_sorted(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    int count = (int)lua_rawlen(L, 1);
    sort_item *items = lua_newuserdata(L, (size_t)count * sizeof *items);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 1, i + 1);
        luaL_argcheck(L, lua_type(L, -1) == LUA_TSTRING, 1, "a list of strings expected");
        items[i] = (sort_item){lua_tostring(L, -1), i + 1};
        lua_pop(L, 1);
    }
    qsort(items, (size_t)count, sizeof *items, compare_items);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 1, items[i].position);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

void psl_open_host(lua_State *L) {
    static const luaL_Reg functions[] = {{"writer", l_writer},
                                         {"read_file", l_read_file},
                                         {"real_path", l_real_path},
                                         {"process_may_live", l_process_may_live},
                                         {"stderr_is_terminal", l_stderr_is_terminal},
                                         {"sorted", l_sorted},
                                         {"changed_at", l_changed_at},
                                         {"now", l_now},
                                         {"prefer_huge_pages", l_prefer_huge_pages},
                                         {"sleep", l_sleep},
                                         {NULL, NULL}};
    static const luaL_Reg writer_methods[] = {
        {"__gc", l_close_writer}, {"put", l_put}, {"finish", l_finish}, {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, WRITER, writer_methods);
}
