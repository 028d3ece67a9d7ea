/* What the parts of the binding share. A Lua call that checks or allocates may never return, so memory is
 * owned by a userdata before it is asked for. Wrong types raise; bad art returns nil and a fault table. */
#ifndef PHASESHIFT_LUA_BINDING_H
#define PHASESHIFT_LUA_BINDING_H

#include <lauxlib.h>
#include <lua.h>

#include "phaseshift/bank.h"
#include "phaseshift/colour.h"

#if LUA_VERSION_NUM < 502
#define lua_rawlen lua_objlen
#endif

#define PSL_IMAGE "phaseshift.image"
#define PSL_CENSUS "phaseshift.census"
#define PSL_PENS "phaseshift.pens"
#define PSL_LAYOUT "phaseshift.layout"
#define PSL_BANK "phaseshift.bank"

/* Each part adds its functions to the module table on top of the stack. */
void psl_open_art(lua_State *L);
void psl_open_bank(lua_State *L);
void psl_open_checksum(lua_State *L);
void psl_open_colour(lua_State *L);
void psl_open_compile(lua_State *L);
void psl_open_host(lua_State *L);
void psl_open_image(lua_State *L);
void psl_open_knapsack(lua_State *L);
void psl_open_palette(lua_State *L);
void psl_open_pens(lua_State *L);
void psl_open_picture(lua_State *L);
void psl_open_read_ahead(lua_State *L);
void psl_open_reshape(lua_State *L);
void psl_open_tiles(lua_State *L);

/* Adds functions to the table on top of the stack. */
void psl_set_functions(lua_State *L, const luaL_Reg *functions);

/* Defines a userdata type, or adds methods to one. */
void psl_define_type(lua_State *L, const char *type, const luaL_Reg *methods);

/* Pushes a userdata of a defined type whose first `header_size` bytes are zero. */
void *psl_new(lua_State *L, const char *type, size_t header_size, size_t payload_size);

/* Pushes a holder, and returns its place for one pointer from malloc, which the collector will free. */
void **psl_new_owner(lua_State *L);

/* Tells the collector of memory that it cannot see, so that a batch does not pile it up. */
void psl_account(lua_State *L, size_t size);

/* A whole number in a range, alike on every Lua version. */
long psl_check_integer(lua_State *L, int index, long low, long high);
long psl_integer_field(lua_State *L, int table, const char *key, long low, long high);
long psl_integer_item(lua_State *L, int table, size_t position, long low, long high);
/* The position in `names` of a string field. */
int psl_choice_field(lua_State *L, int table, const char *key, const char *const *names);
bool psl_boolean_field(lua_State *L, int table, const char *key);

/* Set fields of the table on top of the stack. */
void psl_set_integer(lua_State *L, const char *key, lua_Integer value);
void psl_set_string(lua_State *L, const char *key, const char *value);
void psl_set_place(lua_State *L, ps_place place);

/* Reads a list of at most `most` 0xRRGGBB and returns its length; pushes such a list; pushes a census entry.
 */
unsigned psl_check_colours(lua_State *L, int index, uint32_t *colours, unsigned most);
void psl_push_colours(lua_State *L, const uint32_t *colours, unsigned count);
void psl_push_colour(lua_State *L, const ps_colour *colour);

/* Pushes nil and { code =, message = }, and returns 2. */
int psl_fail(lua_State *L, ps_status status);

/* The names of the blends, in the order of ps_blend. */
extern const char *const psl_blends[];

/* A string argument that must be as long as the bank. */
const uint8_t *psl_check_bank_bytes(lua_State *L, int index, const ps_bank *bank);

/* Pushes an empty image, to be filled by a function that creates one. */
ps_image *psl_new_image(lua_State *L);

/* Returns the image on top of the stack to Lua, or the failure that `status` names. */
int psl_image_result(lua_State *L, const ps_image *image, ps_status status);

/* Pushes a pens object, whose userdata begins with a ps_sprite, and returns its pens for the caller to fill.
 */
ps_pen *psl_new_pens(lua_State *L, unsigned width, unsigned height, unsigned frame_count);

#endif
