/* The tile cutter and its survey of colours. lua/types/tiles.lua describes the tables that they take. */
#include "phaseshift/tiles.h"
#include "binding.h"

#include <string.h>

#define PSL_TILES "phaseshift.tiles"
#define PSL_TILE_SURVEY "phaseshift.tile_survey"

static unsigned field(lua_State *L, int table, const char *key, long most) {
    return (unsigned)psl_integer_field(L, table, key, 0, most);
}

static ps_tile_format check_format(lua_State *L, int table) {
    static const char *const encodings[] = {"interleaved", "planar", "packed", "row_colours", NULL};
    luaL_checktype(L, table, LUA_TTABLE);
    return (ps_tile_format){
        .width = field(L, table, "width", PS_MAX_TILE_SIDE),
        .height = field(L, table, "height", PS_MAX_TILE_SIDE),
        .pixel_width = field(L, table, "pixel_width", 4),
        .bits = field(L, table, "bits", 4),
        .encoding = (ps_tile_encoding)psl_choice_field(L, table, "encoding", encodings),
        .size = field(L, table, "pattern_size", 1024),
        .step = field(L, table, "step", 16),
        .is_map = psl_boolean_field(L, table, "is_map"),
        .has_attributes = psl_boolean_field(L, table, "has_attributes"),
        .flip_x = (uint8_t)field(L, table, "flip_x", UINT8_MAX),
        .flip_y = (uint8_t)field(L, table, "flip_y", UINT8_MAX),
        .high_tile = (uint8_t)field(L, table, "high_tile", UINT8_MAX),
        .backdrop = (uint8_t)field(L, table, "backdrop", PS_TILE_VALUES - 1),
    };
}

static ps_tile_grid check_grid(lua_State *L, int table) {
    luaL_checktype(L, table, LUA_TTABLE);
    return (ps_tile_grid){field(L, table, "phases_x", PS_MAX_TILE_SIDE),
                          field(L, table, "phases_y", PS_MAX_TILE_SIDE),
                          field(L, table, "backdrop", PS_TILE_CLEAR)};
}

static void check_palettes(lua_State *L, int table, ps_tile_request *request) {
    lua_getfield(L, table, "palettes");
    luaL_argcheck(L, lua_istable(L, -1) && lua_rawlen(L, -1) <= PS_MAX_TILE_PALETTES, table, "bad palettes");
    request->palette_count = (unsigned)lua_rawlen(L, -1);
    for (unsigned number = 0; number < request->palette_count; number++) {
        ps_tile_palette *palette = &request->palettes[number];
        lua_rawgeti(L, -1, (int)number + 1);
        luaL_argcheck(L, lua_istable(L, -1), table, "bad palette");
        palette->attribute = (uint8_t)field(L, -1, "attribute", UINT8_MAX);
        memset(palette->pens, PS_TILE_NO_PEN, sizeof palette->pens);
        for (size_t value = 0; value < PS_TILE_VALUES && value < lua_rawlen(L, -1); value++)
            palette->pens[value] = (uint8_t)psl_integer_item(L, -1, value + 1, 0, PS_TILE_NO_PEN);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static int fail(lua_State *L, ps_status status, const ps_tile_fault *fault) {
    psl_fail(L, status);
    if (status >= PS_TILE_COLOURS && status <= PS_TILE_LINE) {
        psl_set_place(L, fault->place);
        psl_set_integer(L, "shift_x", fault->shift_x);
        psl_set_integer(L, "shift_y", fault->shift_y);
        psl_set_integer(L, "found", fault->found);
        psl_set_integer(L, "owner", fault->owner);
    }
    return 2;
}

/* Pushes a list of the numbers of the set bits. */
static void push_bits(lua_State *L, uint64_t bits) {
    lua_newtable(L);
    for (int bit = 0, count = 0; bits; bit++, bits >>= 1) {
        if (bits & 1) {
            lua_pushinteger(L, bit);
            lua_rawseti(L, -2, ++count);
        }
    }
}

static int l_tile_format_is_valid(lua_State *L) {
    ps_tile_format format = check_format(L, 1);
    lua_pushboolean(L, ps_tile_format_validate(&format) == PS_OK);
    return 1;
}

static int l_merge_pens(lua_State *L) {
    ps_sprite *sprite = luaL_checkudata(L, 1, PSL_PENS);
    luaL_checktype(L, 2, LUA_TTABLE);
    uint8_t merged[PS_TILE_CLEAR];
    unsigned count = 0;
    for (; count < sizeof merged && count < lua_rawlen(L, 2); count++)
        merged[count] = (uint8_t)psl_integer_item(L, 2, count + 1, 0, PS_TILE_CLEAR - 1);
    size_t pixels = (size_t)sprite->width * sprite->height * sprite->frame_count;
    ps_merge_pens((ps_pen *)(sprite + 1), pixels, merged, count);
    return 0;
}

static int l_tile_survey(lua_State *L) {
    unsigned set_size = (unsigned)psl_check_integer(L, 1, 0, PS_TILE_VALUES);
    bool may_merge = lua_toboolean(L, 2);
    ps_tile_survey *survey = psl_new(L, PSL_TILE_SURVEY, sizeof *survey, 0);
    survey->may_merge = may_merge;
    survey->set_size = set_size;
    return 1;
}

static int l_survey_add(lua_State *L) {
    ps_tile_survey *survey = luaL_checkudata(L, 1, PSL_TILE_SURVEY);
    const ps_sprite *sprite = luaL_checkudata(L, 2, PSL_PENS);
    ps_tile_format format = check_format(L, 3);
    ps_tile_grid grid = check_grid(L, 4);
    unsigned owner = (unsigned)psl_check_integer(L, 5, 0, INT32_MAX);
    ps_tile_fault fault = {0};
    ps_status status = ps_tile_survey_add(survey, &format, grid, sprite, owner, &fault);
    lua_pushboolean(L, true);
    return status == PS_OK ? 1 : fail(L, status, &fault);
}

static int l_survey_cells(lua_State *L) {
    const ps_tile_survey *survey = luaL_checkudata(L, 1, PSL_TILE_SURVEY);
    lua_pushnumber(L, (lua_Number)survey->cells[psl_check_integer(L, 2, 0, PS_TILE_CLEAR)]);
    return 1;
}

static int push_sets(lua_State *L, const ps_pen_set *sets, unsigned count) {
    lua_newtable(L);
    for (unsigned number = 0; number < count; number++) {
        push_bits(L, sets[number]);
        lua_rawseti(L, -2, (int)number + 1);
    }
    return 1;
}

static int l_survey_sets(lua_State *L) {
    const ps_tile_survey *survey = luaL_checkudata(L, 1, PSL_TILE_SURVEY);
    return push_sets(L, survey->sets, survey->set_count);
}

static int l_survey_most(lua_State *L) {
    lua_pushinteger(L, ps_tile_survey_most(luaL_checkudata(L, 1, PSL_TILE_SURVEY)));
    return 1;
}

static int l_survey_merge(lua_State *L) {
    ps_tile_survey *survey = luaL_checkudata(L, 1, PSL_TILE_SURVEY);
    uint32_t colours[PS_TILE_CLEAR] = {0};
    psl_check_colours(L, 2, colours, PS_TILE_CLEAR);
    unsigned kept = (unsigned)psl_check_integer(L, 3, 0, PS_TILE_CLEAR), gone = 0, into = 0;
    if (!ps_tile_survey_merge(survey, colours, kept, &gone, &into))
        return 0;
    lua_pushinteger(L, gone);
    lua_pushinteger(L, into);
    return 2;
}

static int l_survey_pack(lua_State *L) {
    const ps_tile_survey *survey = luaL_checkudata(L, 1, PSL_TILE_SURVEY);
    unsigned limit = (unsigned)psl_check_integer(L, 2, 1, PS_MAX_TILE_PALETTES), count;
    ps_pen_set palettes[PS_MAX_PEN_SETS];
    ps_tile_fault fault = {0};
    ps_status status = ps_tile_survey_pack(survey, limit, palettes, &count, &fault);
    return status == PS_OK ? push_sets(L, palettes, count) : fail(L, status, &fault);
}

static int l_cut(lua_State *L) {
    const ps_sprite *sprite = luaL_checkudata(L, 1, PSL_PENS);
    ps_tile_request request = {.format = check_format(L, 2), .grid = check_grid(L, 3)};
    check_palettes(L, 3, &request);
    request.layers = psl_boolean_field(L, 3, "layers");
    request.off_grid = psl_boolean_field(L, 3, "off_grid");
    request.allow_crowding = psl_boolean_field(L, 3, "allow_crowding");
    request.first_tile = field(L, 3, "first_tile", PS_MAX_TILES);
    request.tile_limit = field(L, 2, "count", PS_MAX_TILES);
    request.piece_limit = field(L, 2, "sprites", UINT8_MAX);
    request.line_limit = field(L, 2, "per_line", UINT8_MAX);
    ps_tiles *tiles = psl_new(L, PSL_TILES, sizeof *tiles, 0);
    ps_tile_fault fault = {0};
    ps_status status = ps_tiles_cut(tiles, &request, sprite, &fault);
    if (status != PS_OK) {
        ps_tiles_free(tiles);
        return fail(L, status, &fault);
    }
    psl_account(L, tiles->table_starts[tiles->view_count] + tiles->view_count * sizeof(size_t));
    return 1;
}

static const ps_tiles *check_tiles(lua_State *L) {
    const ps_tiles *tiles = luaL_checkudata(L, 1, PSL_TILES);
    luaL_argcheck(L, tiles->view_count > 0, 1, "the tiles have been freed");
    return tiles;
}

static size_t check_view(lua_State *L, const ps_tiles *tiles) {
    return (size_t)psl_check_integer(L, 2, 0, (long)tiles->view_count - 1);
}

static int l_free(lua_State *L) {
    ps_tiles_free(luaL_checkudata(L, 1, PSL_TILES));
    return 0;
}

static int l_measure(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    lua_newtable(L);
    psl_set_integer(L, "columns", tiles->columns);
    psl_set_integer(L, "rows", tiles->rows);
    psl_set_integer(L, "offset_size", tiles->offset_size);
    psl_set_integer(L, "patterns", tiles->pattern_count);
    psl_set_integer(L, "most_pieces", tiles->most_pieces);
    psl_set_integer(L, "most_on_line", tiles->most_on_line);
    push_bits(L, tiles->used_palettes);
    lua_setfield(L, -2, "palettes");
    return 1;
}

static int l_patterns(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    size_t size = tiles->request.format.size;
    size_t skip = (size_t)psl_check_integer(L, 2, 0, (long)size);
    size_t length = (size_t)psl_check_integer(L, 3, 0, (long)(size - skip));
    luaL_Buffer bytes;
    luaL_buffinit(L, &bytes);
    for (size_t index = 0; index < tiles->pattern_count; index++)
        luaL_addlstring(&bytes, (const char *)tiles->patterns + index * size + skip, length);
    luaL_pushresult(&bytes);
    return 1;
}

static int l_tables(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    lua_pushlstring(L, (const char *)tiles->tables, tiles->table_starts[tiles->view_count]);
    return 1;
}

static int l_span(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    const size_t *start = tiles->table_starts + check_view(L, tiles);
    lua_pushinteger(L, (lua_Integer)start[0]);
    lua_pushinteger(L, (lua_Integer)(start[1] - start[0]));
    return 2;
}

static int l_pieces(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    size_t view = check_view(L, tiles);
    lua_newtable(L);
    ps_piece piece;
    for (unsigned entry = 0, count = 0; entry < ps_tiles_entries(tiles, view); entry++) {
        if (ps_tiles_piece(tiles, view, entry, &piece)) {
            lua_createtable(L, 0, 4);
            psl_set_integer(L, "x", piece.x);
            psl_set_integer(L, "y", piece.y);
            psl_set_integer(L, "tile", piece.tile);
            psl_set_integer(L, "attribute", piece.attribute);
            lua_rawseti(L, -2, (int)++count);
        }
    }
    return 1;
}

static int l_bounds(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    size_t view = check_view(L, tiles);
    unsigned entry = (unsigned)psl_check_integer(L, 3, 1, (long)ps_tiles_entries(tiles, view)) - 1;
    ps_piece piece;
    luaL_argcheck(L, ps_tiles_piece(tiles, view, entry, &piece), 3, "the cell is empty");
    ps_piece_bounds bounds = ps_tiles_bounds(tiles, piece);
    lua_pushinteger(L, bounds.left);
    lua_pushinteger(L, bounds.top);
    lua_pushinteger(L, bounds.right);
    lua_pushinteger(L, bounds.bottom);
    return 4;
}

static int l_unpack(lua_State *L) {
    const ps_tiles *tiles = check_tiles(L);
    size_t view = check_view(L, tiles);
    const ps_tile_format *format = &tiles->request.format;
    ps_tiles_unpack(tiles, view,
                    psl_new_pens(L, tiles->columns * format->width, tiles->rows * format->height, 1));
    return 1;
}

void psl_open_tiles(lua_State *L) {
    static const luaL_Reg functions[] = {{"tile_format_is_valid", l_tile_format_is_valid},
                                         {"merge_pens", l_merge_pens},
                                         {"tile_survey", l_tile_survey},
                                         {"cut_tiles", l_cut},
                                         {NULL, NULL}};
    static const luaL_Reg survey_methods[] = {{"add", l_survey_add},
                                              {"cells", l_survey_cells},
                                              {"sets", l_survey_sets},
                                              {"most", l_survey_most},
                                              {"merge", l_survey_merge},
                                              {"pack", l_survey_pack},
                                              {NULL, NULL}};
    static const luaL_Reg tiles_methods[] = {
        {"__gc", l_free},     {"measure", l_measure}, {"patterns", l_patterns},
        {"tables", l_tables}, {"span", l_span},       {"pieces", l_pieces},
        {"bounds", l_bounds}, {"unpack", l_unpack},   {NULL, NULL}};
    psl_set_functions(L, functions);
    psl_define_type(L, PSL_TILE_SURVEY, survey_methods);
    psl_define_type(L, PSL_TILES, tiles_methods);
}
