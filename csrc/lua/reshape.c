/* Mirrored and trimmed copies of images. */
#include "phaseshift/reshape.h"

#include "binding.h"

static int l_mirror(lua_State *L) {
    static const char *const axes[] = {"x", "y", NULL};
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    ps_flip flip = (ps_flip)luaL_checkoption(L, 2, NULL, axes);
    ps_image *out = psl_new_image(L);
    return psl_image_result(L, out, ps_image_mirror(image, flip, out));
}

static int l_trim(lua_State *L) {
    const ps_image *image = luaL_checkudata(L, 1, PSL_IMAGE);
    ps_corner step = {(unsigned)psl_check_integer(L, 2, 1, PS_MAX_FRAME_SIDE),
                      (unsigned)psl_check_integer(L, 3, 1, PS_MAX_FRAME_SIDE)};
    ps_corner *corners = lua_newuserdata(L, image->frame_count * sizeof *corners);
    ps_image *out = psl_new_image(L);
    if (psl_image_result(L, out, ps_image_trim(image, step, corners, out)) != 1)
        return 2;
    lua_createtable(L, (int)image->frame_count, 0);
    for (unsigned frame = 0; frame < image->frame_count; frame++) {
        lua_createtable(L, 0, 2);
        psl_set_integer(L, "x", corners[frame].x);
        psl_set_integer(L, "y", corners[frame].y);
        lua_rawseti(L, -2, (int)frame + 1);
    }
    return 2;
}

void psl_open_reshape(lua_State *L) {
    static const luaL_Reg methods[] = {{"mirror", l_mirror}, {"trim", l_trim}, {NULL, NULL}};
    psl_define_type(L, PSL_IMAGE, methods);
}
