/* Makes allocations fail on purpose. `make sanitize` links this into the Lua module, in front of malloc. */
#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <stddef.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

static long c_left = -1;
static long lua_left = -1;
static lua_Alloc real_alloc;

static bool c_fails(void) {
    return __atomic_fetch_sub(&c_left, 1, __ATOMIC_RELAXED) == 0;
}

void *__wrap_malloc(size_t size) {
    return c_fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return c_fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size) {
    return c_fails() ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Lua collects and tries once more, so two requests in a row are refused. */
static void *failing_alloc(void *state, void *old, size_t old_size, size_t size) {
    if (size > (old ? old_size : 0)) {
        lua_left--;
        if (lua_left == -1 || lua_left == -2)
            return NULL;
    }
    return real_alloc(state, old, old_size, size);
}

/* fail("c" or "lua", n, action): calls `action` with its n-th allocation of that kind refused. Returns
 * whether there was one, and what pcall would. */
static int l_fail(lua_State *L) {
    bool in_lua = *luaL_checkstring(L, 1) == 'l';
    long *left = in_lua ? &lua_left : &c_left;
    *left = (long)luaL_checkinteger(L, 2);
    void *state;
    real_alloc = lua_getallocf(L, &state);
    lua_setallocf(L, in_lua ? failing_alloc : real_alloc, state);
    int status = lua_pcall(L, 0, 2, 0);
    lua_setallocf(L, real_alloc, state);
    lua_pushboolean(L, __atomic_exchange_n(left, -1, __ATOMIC_RELAXED) < 0);
    lua_replace(L, 1);
    lua_pushboolean(L, status == LUA_OK);
    lua_replace(L, 2);
    return lua_gettop(L);
}

int luaopen_failing(lua_State *L) {
    lua_pushcfunction(L, l_fail);
    return 1;
}
