-- The code that leads from NAME_draw to a routine, with its bytes and cycles counted as it is written.
local entry = {}

---@class phaseshift.CompiledEntry
---@field label string
---@field clipped string the table renderer's entry, for a sprite that is not whole
---@field slots string the label of its jump table, which follows it
---@field erase boolean
---@field alignments integer
---@field top integer empty rows, which the entry passes over once it has chosen a slot
---@field offset_x integer
---@field offset_y integer
---@field whole phaseshift.Rectangle the positions, after the offset, at which the sprite is whole
---@field lines string[]
---@field size integer
---@field cycles integer on the way to a routine
---@field targets phaseshift.CompiledRoutine[] by `y % alignments * unit_pixels + x % unit_pixels`
local Entry = {}
Entry.__index = Entry

---@param fields table
---@return phaseshift.CompiledEntry
function entry.new(fields)
  fields.lines, fields.size, fields.cycles = {}, 0, 0
  return setmetatable(fields, Entry)
end

---@param size integer
---@param cycles integer 0 for code that a whole sprite never runs
---@param text string a format for lines in the project's spelling
function Entry:add(size, cycles, text, ...)
  self.size, self.cycles = self.size + size, self.cycles + cycles
  self.lines[#self.lines + 1] = text:format(...)
end

return entry
