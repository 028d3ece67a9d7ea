/* The art readers. */
#include "phaseshift/art.h"
#include "binding.h"

#define NOTES "phaseshift.notes"

static int reader_result(lua_State *L, const ps_image *image, ps_status status, const ps_art_fault *fault) {
    int results = psl_image_result(L, image, status);
    if (status != PS_OK && fault->detail[0])
        psl_set_string(L, "detail", fault->detail);
    if (status != PS_OK && fault->has_place)
        psl_set_place(L, fault->place);
    if (status == PS_SHORT_BUFFER) {
        psl_set_integer(L, "width", fault->width);
        psl_set_integer(L, "height", fault->height);
        psl_set_integer(L, "frame_count", fault->frame_count);
    }
    return results;
}

static int l_free_notes(lua_State *L) {
    ps_art_notes_free(luaL_checkudata(L, 1, NOTES));
    return 0;
}

/* An optional list of strings as an array that Lua owns. */
static const char *const *check_names(lua_State *L, int index) {
    if (lua_isnil(L, index))
        return NULL;
    luaL_checktype(L, index, LUA_TTABLE);
    size_t count = lua_rawlen(L, index);
    const char **names = lua_newuserdata(L, (count + 1) * sizeof *names);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, index, (int)i + 1);
        luaL_argcheck(L, lua_type(L, -1) == LUA_TSTRING, index, "a name is not a string");
        names[i] = lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    names[count] = NULL;
    return names;
}

static void push_duration(lua_State *L, const void *items, size_t i) {
    lua_pushinteger(L, ((const unsigned *)items)[i]);
}

static void push_text(lua_State *L, const void *items, size_t i) {
    const ps_text *text = (const ps_text *)items + i;
    lua_pushlstring(L, text->text, text->size);
}

static void push_tag(lua_State *L, const void *items, size_t i) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const ps_tag *tag = (const ps_tag *)items + i;
    lua_newtable(L);
    push_text(L, &tag->name, 0);
    lua_setfield(L, -2, "name");
    psl_set_integer(L, "first", tag->first);
    psl_set_integer(L, "last", tag->last);
    psl_set_integer(L, "repeats", tag->repeats);
    psl_set_string(L, "direction", directions[tag->direction]);
}

static void push_pivot(lua_State *L, const void *items, size_t i) {
    const ps_pivot *pivot = (const ps_pivot *)items + i;
    lua_newtable(L);
    if (pivot->begins_slice) {
        push_text(L, &pivot->slice, 0);
        lua_setfield(L, -2, "slice");
    }
    psl_set_integer(L, "frame", pivot->frame);
    if (!pivot->hidden) {
        psl_set_integer(L, "x", (lua_Integer)pivot->x);
        psl_set_integer(L, "y", (lua_Integer)pivot->y);
    }
}

static void set_list(lua_State *L, const char *key, ps_list list,
                     void (*push)(lua_State *L, const void *items, size_t i)) {
    if (list.count == 0)
        return;
    lua_createtable(L, (int)list.count, 0);
    for (size_t i = 0; i < list.count; i++) {
        push(L, list.items, i);
        lua_rawseti(L, -2, (int)i + 1);
    }
    lua_setfield(L, -2, key);
}

static int l_read_picture(lua_State *L) {
    size_t size;
    const uint8_t *data = (const uint8_t *)luaL_checklstring(L, 1, &size);
    lua_settop(L, 4);
    ps_art_request request = {lua_isnil(L, 2) ? PS_MAX_FILE_PIXELS
                                              : (size_t)psl_check_integer(L, 2, 0, INT32_MAX),
                              check_names(L, 3), check_names(L, 4)};
    /* One holder serves every call, so that a plain picture costs the collector nothing for its notes. */
    ps_art_notes *notes = lua_touserdata(L, lua_upvalueindex(1));
    ps_art_notes_free(notes);
    ps_image *image = psl_new_image(L);
    ps_art_fault fault;
    ps_status status = ps_read_picture(data, size, &request, image, notes, &fault);
    int results = reader_result(L, image, status, &fault);
    if (notes->durations.count == 0)
        return results;
    lua_pushnil(L);
    lua_newtable(L);
    set_list(L, "durations", notes->durations, push_duration);
    set_list(L, "tags", notes->tags, push_tag);
    set_list(L, "pivots", notes->pivots, push_pivot);
    set_list(L, "layers", notes->layers, push_text);
    return 3;
}

static void set_place(lua_State *L, const char *key, bool present, ps_place place) {
    if (!present)
        return;
    lua_newtable(L);
    psl_set_place(L, place);
    lua_setfield(L, -2, key);
}

/* A state of a mask is its 0xRRGGBB, or -1 for clear. */
static void set_state(lua_State *L, const char *key, ps_rgba colour) {
    psl_set_integer(L, key, colour.a < PS_OPAQUE_ALPHA ? -1 : (lua_Integer)ps_rgb(colour));
}

static int l_examine_mask(lua_State *L) {
    ps_mask_survey survey;
    uint32_t inks[256];
    unsigned ink_count = psl_check_colours(L, 3, inks, sizeof inks / sizeof *inks);
    ps_status status = ps_mask_examine(luaL_checkudata(L, 1, PSL_IMAGE), luaL_checkudata(L, 2, PSL_IMAGE),
                                       inks, ink_count, &survey);
    if (status != PS_OK)
        return psl_fail(L, status);
    lua_newtable(L);
    set_state(L, "first", survey.states[0]);
    set_state(L, "second", survey.states[1]);
    set_place(L, "first_ink", survey.has_ink[0], survey.ink[0]);
    set_place(L, "second_ink", survey.has_ink[1], survey.ink[1]);
    set_place(L, "third", survey.has_third, survey.third);
    lua_pushboolean(L, survey.ink_is_ground);
    lua_setfield(L, -2, "ink_is_ground");
    return 1;
}

static int l_apply_mask(lua_State *L) {
    long state = psl_check_integer(L, 3, -1, 0xFFFFFF);
    uint32_t rgb = (uint32_t)state;
    ps_rgba solid = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, state < 0 ? 0 : 255};
    ps_status status =
        ps_mask_apply(luaL_checkudata(L, 1, PSL_IMAGE), luaL_checkudata(L, 2, PSL_IMAGE), solid);
    lua_pushboolean(L, true);
    return status == PS_OK ? 1 : psl_fail(L, status);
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

static int l_measure_rows(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    ps_rows_measure found = ps_measure_rows(text, size);
    lua_newtable(L);
    psl_set_integer(L, "start", (lua_Integer)found.start);
    psl_set_integer(L, "lines_before", (lua_Integer)found.lines_before);
    psl_set_integer(L, "indent", (lua_Integer)found.indent);
    psl_set_integer(L, "width", (lua_Integer)found.width);
    psl_set_integer(L, "height", (lua_Integer)found.height);
    return 1;
}

static int l_measure_json(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    ps_json_measure found = ps_measure_json(text, size);
    lua_newtable(L);
    psl_set_integer(L, "values", (lua_Integer)found.values);
    psl_set_integer(L, "depth", (lua_Integer)found.depth);
    psl_set_integer(L, "outer_items", (lua_Integer)found.outer_items);
    psl_set_integer(L, "longest_string", (lua_Integer)found.longest_string);
    psl_set_integer(L, "inner_items", (lua_Integer)found.inner_items);
    return 1;
}

void psl_open_art(lua_State *L) {
    static const luaL_Reg functions[] = {{"read_rows", l_read_rows},
                                         {"measure_rows", l_measure_rows},
                                         {"measure_json", l_measure_json},
                                         {NULL, NULL}};
    static const luaL_Reg of_notes[] = {{"__gc", l_free_notes}, {NULL, NULL}};
    static const luaL_Reg of_images[] = {
        {"examine_mask", l_examine_mask}, {"apply_mask", l_apply_mask}, {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, NOTES, of_notes);
    psl_define_type(L, PSL_IMAGE, of_images);
    psl_new(L, NOTES, sizeof(ps_art_notes), 0);
    lua_pushcclosure(L, l_read_picture, 1);
    lua_setfield(L, -2, "read_picture");
}
