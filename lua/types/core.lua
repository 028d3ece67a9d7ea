---@meta phaseshift.core
-- The C module. Frames and pixels count from 0. Wrong types raise; other failures return nil and a fault.
local core = {}

---@class phaseshift.core.Fault: phaseshift.Diagnostic
---@field detail? string
---@field width? integer of a picture that is over its budget
---@field height? integer
---@field frame_count? integer

---@class phaseshift.core.Image
---@field size fun(self): integer, integer, integer width, height and frames
---@field pixel fun(self, frame: integer, x: integer, y: integer): integer?, integer?, integer?
---@field paint fun(self, pens: phaseshift.core.Pens, colours: string, left: integer, top: integer, across: integer, down: integer)
---@field png fun(self): string?, phaseshift.core.Fault?
---@field clear_colour fun(self, rgb: integer): boolean whether the image has it
---@field clear_index fun(self, index: integer): boolean
---@field cut fun(self, grid: table): phaseshift.core.Image?, phaseshift.core.Fault?
---@field assemble fun(self, width: integer, height: integer, pieces: table[]): phaseshift.core.Image?, phaseshift.core.Fault?
---@field examine_mask fun(self, mask: phaseshift.core.Image, inks: integer[]): table?, phaseshift.core.Fault? `ps_mask_survey`
---@field apply_mask fun(self, mask: phaseshift.core.Image, solid: integer): boolean?, phaseshift.core.Fault?
---@field palette_entries fun(self): integer[] empty for direct colour
---@field mirror fun(self, axis: string): phaseshift.core.Image?, phaseshift.core.Fault?
---@field trim fun(self, step_x: integer, step_y: integer): phaseshift.core.Image?, table each frame's corner, or the fault
---@field census fun(self): phaseshift.core.Census?, phaseshift.core.Fault?

---@class phaseshift.core.Colour
---@field rgb integer
---@field count integer
---@field index? integer
---@field frame integer of its first pixel
---@field x integer
---@field y integer

---@class phaseshift.core.Census
---@field clear_pixels fun(self): integer
---@field count fun(self): integer
---@field colours fun(self, most: integer?): phaseshift.core.Colour[] in the order of their first pixels
---@field named_ink fun(self, ink: integer[]): string
---@field one_bit fun(self, reduce: boolean?): string? a byte for each colour: 0 for off, 1 for ink
---@field pens fun(self, colour_pens: string): phaseshift.core.Pens

---@class phaseshift.core.Gamut
---@field snap fun(self, rgb: integer): phaseshift.Pen
---@field palette fun(self, drawn: integer[], shown: integer[]): phaseshift.core.Palette
---@field histogram fun(self): phaseshift.core.Histogram

---@class phaseshift.core.Palette
---@field match fun(self, census: phaseshift.core.Census): string, phaseshift.core.Colour?, integer? a pen for each colour; the first that is far from its pen, and that pen

---@class phaseshift.core.Histogram
---@field add fun(self, census: phaseshift.core.Census)
---@field reduce fun(self, most: integer, locked: integer[]): integer[]?, phaseshift.core.Fault?

---@type fun(spellings: integer[], count: integer, by_brightness: boolean?): phaseshift.core.Gamut
core.listed_gamut = nil
---@type fun(bits: integer, levels: integer[]): phaseshift.core.Gamut
core.mixed_gamut = nil
---@type fun(rgb: integer): integer
core.luma = nil
---@type fun(rgb: integer, other: integer): boolean
core.near_identical = nil

---@class phaseshift.core.Pens
---@field size fun(self): integer, integer, integer
---@field frame fun(self, frame: integer): phaseshift.core.Pens
---@field pen fun(self, frame: integer, x: integer, y: integer): integer?

---@class phaseshift.core.Layout
---@field plan fun(self, width: integer, height: integer, frames: integer, phases: integer): phaseshift.core.Bank?, phaseshift.core.Fault?

---The fields of `ps_bank`.
---@class phaseshift.core.Measure
---@field phases integer
---@field phase_step integer
---@field columns integer
---@field phase_size integer
---@field frame_size integer
---@field size integer
---@field row_stride integer
---@field column_stride integer
---@field plane_stride integer
---@field mask_plane_stride integer
---@field image_offset integer

---A padded footprint inside a window, in units (bytes or words) and rows.
---@class phaseshift.core.Cut
---@field phase integer
---@field column integer
---@field columns integer
---@field skip_columns integer
---@field row integer
---@field rows integer
---@field skip_rows integer
---@field source_skip integer bytes from the start of the phase to the first unit drawn
---@field stride integer bytes between stored rows

---@class phaseshift.core.Bank
---@field measure fun(self): phaseshift.core.Measure
---@field pack fun(self, pens: phaseshift.core.Pens): string?, phaseshift.core.Fault?
---@field unpack fun(self, bytes: string, frame: integer, phase: integer): phaseshift.core.Pens?, phaseshift.core.Fault?
---@field clip fun(self, window: phaseshift.Rectangle, x: integer, y: integer): phaseshift.core.Cut?
---@field draw fun(self, bytes: string, frame: integer, blend: string, x: integer, y: integer, window: phaseshift.Rectangle, canvas: string, canvas_width: integer): string?, phaseshift.core.Fault?

---@class phaseshift.core.ReadAhead
---@field take fun(self, position: integer): string?, phaseshift.core.Image?
---@field close fun(self)

---@class phaseshift.core.Writer
---@field put fun(self, path: string, data: string, is_new: boolean?): boolean?, phaseshift.core.Fault?
---@field finish fun(self): string[], table<integer, string> each file's state, and the reasons for failures

---@type fun(bytes: string, pixel_budget: integer?, layers: string[]?, skipped_layers: string[]?): phaseshift.core.Image?, phaseshift.core.Fault?, phaseshift.ArtNotes?
core.read_picture = nil
---@type fun(width: integer, height: integer, frames: integer): boolean?, phaseshift.core.Fault
core.check_frame_limits = nil
---@type fun(width: integer, height: integer, frames: integer): boolean?, phaseshift.core.Fault
core.check_image_limits = nil
---@type fun(text: string): table<string, integer> `ps_rows_measure`
core.measure_rows = nil
---@type fun(text: string): table<string, integer> `ps_json_measure`
core.measure_json = nil
---@type fun(samples: string, width: integer, height: integer, colours: integer[]): phaseshift.core.Image?, phaseshift.core.Fault?
core.read_rows = nil
---@type fun(layout: phaseshift.Layout): phaseshift.core.Layout?, phaseshift.core.Fault?
core.layout = nil
---@type fun(x: integer, unit_pixels: integer, phase_step: number): integer, integer
core.split = nil
---@type fun(coordinate: integer, screen_pixels: integer, scale: integer): integer?, phaseshift.core.Fault?
core.logical_pixel = nil
---@type fun(data: string, offset: integer, count: integer, opening: string, separator: string?): string
core.format_bytes = nil
---The sum of the bytes in 16 bits, for a cartridge's checksum.
---@type fun(data: string): integer
core.byte_sum = nil
---@type fun(compare_only: boolean?): phaseshift.core.Writer?, phaseshift.core.Fault?
core.writer = nil
---@type fun(path: string): string?, string?
core.read_file = nil
---@type fun(path: string): string?
core.real_path = nil
---@type fun(bytes: string): string
core.crc32 = nil
---@type fun(path: string): number?
core.changed_at = nil
---@type fun(width: integer, height: integer, rgb: integer?): phaseshift.core.Image?, phaseshift.core.Fault?
core.picture = nil
---@type fun(bytes: string): string
core.base64 = nil
---@type fun(paths: (string|false)[]): phaseshift.core.ReadAhead
core.read_ahead = nil
---@type fun()
core.prefer_huge_pages = nil
---@type fun(): number
core.now = nil
---@type fun(seconds: number)
core.sleep = nil
---@type fun(process: integer): boolean
core.process_may_live = nil
---@type fun(): boolean
core.stderr_is_terminal = nil
---@type fun(list: string[]): string[]
core.sorted = nil
---@type fun(hardware: phaseshift.TileHardware): boolean
core.tile_format_is_valid = nil
---@type fun(pens: phaseshift.core.Pens, merged: integer[])
core.merge_pens = nil
---@type fun(set_size: integer, may_merge: boolean?): phaseshift.core.TileSurvey
core.tile_survey = nil
---@type fun(pens: phaseshift.core.Pens, hardware: phaseshift.TileHardware, request: phaseshift.core.TileRequest): phaseshift.core.Tiles?, phaseshift.TileFault?
core.cut_tiles = nil
---@type fun(bytes: string): integer
core.parity = nil
---@type fun(lists: { size: integer, time: number }[][], room: number, enough: number): integer[]?
core.knapsack = nil

return core
