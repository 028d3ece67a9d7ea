#include "binding.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

EXPORTED int luaopen_phaseshift_core(lua_State *L);

int luaopen_phaseshift_core(lua_State *L) {
    lua_newtable(L);
    psl_open_art(L);
    psl_open_bank(L);
    psl_open_checksum(L);
    psl_open_colour(L);
    psl_open_compile(L);
    psl_open_host(L);
    psl_open_image(L);
    psl_open_knapsack(L);
    psl_open_palette(L);
    psl_open_pens(L);
    psl_open_picture(L);
    psl_open_read_ahead(L);
    psl_open_reshape(L);
    psl_open_tiles(L);
    return 1;
}
