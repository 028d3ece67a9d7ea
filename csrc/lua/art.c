/* The art readers. */
#include "phaseshift/art.h"
#include "binding.h"

static int reader_result(lua_State *L, const ps_image *image, ps_status status, const ps_art_fault *fault) {
    int results = psl_image_result(L, image, status);
    if (status != PS_OK && fault->detail[0])
        psl_set_string(L, "detail", fault->detail);
    if (status != PS_OK && fault->has_place)
        psl_set_place(L, fault->place);
    return results;
}

static int l_read_png(lua_State *L) {
    size_t size;
    const uint8_t *data = (const uint8_t *)luaL_checklstring(L, 1, &size);
    ps_image *image = psl_new_image(L);
    ps_art_fault fault;
    return reader_result(L, image, ps_read_png(data, size, image, &fault), &fault);
}

static int l_read_rows(lua_State *L) {
    size_t size;
    const char *samples = luaL_checklstring(L, 1, &size);
    unsigned width = (unsigned)psl_check_integer(L, 2, 0, INT32_MAX);
    unsigned height = (unsigned)psl_check_integer(L, 3, 0, INT32_MAX);
    luaL_argcheck(L, (uint64_t)width * height == size, 1, "the samples do not fill the rows");
    luaL_checktype(L, 4, LUA_TTABLE);
    uint32_t colours[62];
    size_t count = lua_rawlen(L, 4);
    luaL_argcheck(L, count <= sizeof colours / sizeof *colours, 4, "more than 62 colours");
    for (size_t i = 0; i < count; i++)
        colours[i] = (uint32_t)psl_integer_item(L, 4, i + 1, 0, 0xFFFFFF);
    ps_image *image = psl_new_image(L);
    ps_art_fault fault;
    ps_status status = ps_read_rows(samples, width, height, colours, (unsigned)count, image, &fault);
    return reader_result(L, image, status, &fault);
}

void psl_open_art(lua_State *L) {
    static const luaL_Reg functions[] = {{"read_png", l_read_png}, {"read_rows", l_read_rows}, {NULL, NULL}};
    psl_set_functions(L, functions);
}
