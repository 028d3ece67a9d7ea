---@meta

---@class phaseshift.core.TileRequest
---@field phases_x integer
---@field phases_y integer
---@field backdrop integer
---@field palettes? phaseshift.TilePalette[] this and the rest are for `cut_tiles`
---@field first_tile? integer
---@field layers? boolean
---@field off_grid? boolean
---@field allow_crowding? boolean

---@class phaseshift.core.TileSurvey
---@field add fun(self, pens: phaseshift.core.Pens, hardware: phaseshift.TileHardware, grid: phaseshift.core.TileRequest, owner: integer): boolean?, phaseshift.TileFault?
---@field cells fun(self, pen: integer): number how many use the pen
---@field sets fun(self): integer[][] the pens that cells use together
---@field most fun(self): integer the most pens of one cell
---@field merge fun(self, colours: integer[], kept: integer): integer?, integer? a pen that has gone, and the one in its place
---@field pack fun(self, limit: integer): integer[][]?, phaseshift.TileFault? the pens of each palette

---@class phaseshift.core.TileMeasure
---@field columns integer
---@field rows integer
---@field offset_size integer
---@field patterns integer
---@field most_pieces integer
---@field most_on_line integer
---@field palettes integer[] those that are used, from 0

---@class phaseshift.core.Piece
---@field x integer in screen pixels from the frame's corner
---@field y integer
---@field tile integer
---@field attribute integer

---A view is one phase of one frame: (frame * phases_y + y phase) * phases_x + x phase.
---@class phaseshift.core.Tiles
---@field measure fun(self): phaseshift.core.TileMeasure
---@field patterns fun(self, skip: integer, length: integer): string the same part of every pattern
---@field tables fun(self): string
---@field span fun(self, view: integer): integer, integer the offset and size of its table
---@field pieces fun(self, view: integer): phaseshift.core.Piece[]
---@field bounds fun(self, view: integer, sprite: integer): integer, integer, integer, integer left, top, right and bottom
---@field unpack fun(self, view: integer): phaseshift.core.Pens decoded from the bytes, and padded to whole pieces
