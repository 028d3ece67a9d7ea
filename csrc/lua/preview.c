#include "binding.h"

void psl_open_preview(lua_State *L) {
    (void)L;
}
