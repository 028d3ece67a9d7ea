-- From a target's description, its mode and the options to the machine that a job is for.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local machine = {}

---@class phaseshift.Layout
---@field pixel_bits integer[][] for each pixel of a byte from the left, the bit that holds each bit of its pen
---@field unit_bytes? integer 1, or 2 for big-endian words
---@field planes? integer
---@field mask? "keep"|"opaque"|"none"
---@field mask_nesting? "unit"|"line"|"block"
---@field plane_nesting? "unit"|"line"|"block"
---@field row_order? "linear"|"gray"|"bottom_up"
---@field zigzag? boolean
---@field right_to_left? boolean
---@field column_major? boolean

---@class phaseshift.Timing
---@field unit string of its renderers' costs
---@field frame integer of that unit in a video frame
---@field left_out? string what those costs do not count
---@field [string] any what its renderers need

---What targets/MACHINE/target.lua returns, or a script passes as `target`.
---@class phaseshift.Target
---@field name? string
---@field base? string a shipped machine, of which the other fields are changes
---@field title? string
---@field cpu? "z80"|"mos6502"|"m68000"|"sm83"
---@field kind? string the module of phaseshift.banks that builds its data; "bitmap" unless given
---@field layout? phaseshift.Layout
---@field screen? table `width` and `height` in pixels, and whatever its renderers need
---@field colours? table `pens`, and the colours that the hardware has
---@field memory? integer bytes that a program can address without paging
---@field timing? phaseshift.Timing
---@field phases? integer how many are stored unless --phases says; by default one for each pixel of a unit
---@field most_phases? integer the most that --phases may ask for; by default `phases`
---@field shifter? boolean its hardware shifts the one stored phase to any X
---@field phases_fixed? boolean its runtime is made for one number of phases
---@field blends? string[]
---@field modes? phaseshift.Target[] changes for each `mode`, the default first
---@field mode? string
---@field options? string[] the special options that it takes
---@field configure? fun(machine: phaseshift.Machine, options: table) applies them
---@field draws? table<string, string|phaseshift.Renderer> the module of targets/ behind each --draw kind
---@field default_draw? string the kind that its gallery uses; "table" unless given
---@field starter? table options for the project that `init` makes, where the defaults would be a poor start
---@field gallery? string|table the module of targets/ that writes its gallery program

---@class phaseshift.Machine: phaseshift.Target
---@field name string
---@field cpu string
---@field kind string
---@field screen table
---@field colours table
---@field options string[]
---@field draws table<string, string|phaseshift.Renderer>
---@field description string such as "bbc mode 4", for messages
---@field unit_pixels integer
---@field packer phaseshift.core.Layout the layout as the C core holds it

local LAYOUT_DEFAULTS = {
  unit_bytes = 1,
  planes = 1,
  mask = "keep",
  mask_nesting = "unit",
  plane_nesting = "block",
  row_order = "linear",
  zigzag = false,
  right_to_left = false,
  column_major = false,
}

local FIELD_TYPES = {
  { "string", "name", "base", "title", "cpu", "kind", "mode" },
  { "table", "layout", "screen", "colours", "timing", "tiles", "blends", "modes", "options", "draws" },
  { "number", "memory", "phases", "most_phases" },
  { "function", "configure" },
}

---@param target any a script's description of a machine, or of one of its modes
local function check_types(target)
  local expect = require("phaseshift.options.value").expect
  for _, fields in ipairs(FIELD_TYPES) do
    for index = 2, #fields do
      if target[fields[index]] ~= nil then
        expect(target[fields[index]], "target." .. fields[index], fields[1])
      end
    end
  end
  for _, mode in ipairs(target.modes or {}) do
    expect(mode, "target.modes[]", "table")
    expect(mode.mode, "target.modes[].mode", "string")
    check_types(mode)
  end
end

---Refuses a name that no machine has. One that is part of a machine's title, such as "gameboy", is taken to mean that.
---@param name string
local function refuse_name(name)
  local function letters(text)
    return (require("phaseshift.ascii").lower(text):gsub("[^a-z0-9]", ""))
  end
  local names, meant, shortest = resources.machines(), nil, math.huge
  for _, known in ipairs(names) do
    local title = letters(resources.module(known .. "/target").title)
    if #letters(name) > 1 and #title < shortest and title:find(letters(name), 1, true) then
      meant, shortest = known, #title
    end
  end
  require("phaseshift.suggest").unknown("target", name, names, meant)
end

---@param target string|phaseshift.Target
---@return phaseshift.Target description a copy, which the caller may change
function machine.describe(target)
  if type(target) == "table" then
    check_types(target)
    return tables.merge(target.base and machine.describe(target.base) or { name = "custom" }, target)
  end
  ---@cast target string
  if not resources.has_machine(target) then
    refuse_name(target)
  end
  return tables.merge({}, resources.module(target .. "/target"))
end

---@param self table
---@param mode? string
local function choose_mode(self, mode)
  self.description = self.name
  if not self.modes then
    if mode then
      diagnostic.usage(("--mode has no meaning for %s, which has one screen mode"):format(self.name))
    end
    return
  end
  local names = {}
  for index, changes in ipairs(self.modes) do
    names[index] = changes.mode
  end
  local index = tables.find(names, mode or names[1])
  if not index then
    require("phaseshift.suggest").unknown(self.name .. " mode", mode --[[@as string]], names)
  end
  tables.merge(self, self.modes[index])
  self.description = ("%s mode %s"):format(self.name, self.mode)
end

---The machine before the user's changes of layout.
---@param target string|phaseshift.Target
---@param options table
---@return phaseshift.Machine
local function configured(target, options)
  local self = machine.describe(target) --[[@as phaseshift.Machine]]
  choose_mode(self, options.mode)
  self.kind, self.cpu = self.kind or "bitmap", self.cpu or "z80"
  self.options, self.draws, self.colours = self.options or {}, self.draws or {}, self.colours or {}
  if self.kind == "bitmap" then
    self.blends = self.blends or { "mask", "stamp", "xor", "or" }
    self.layout = self.layout or {}
  end
  if self.layout then
    self.layout = tables.merge(tables.merge({}, LAYOUT_DEFAULTS), self.layout)
    if options.blend and not tables.find(options.blend, "mask") then
      self.layout.mask = "none"
    end
  end
  if self.configure then
    self.configure(self, options)
  end
  return self
end

---@param layout phaseshift.Layout
---@param options table
local function change_layout(layout, options)
  if options.row_order == "zigzag" then
    layout.zigzag = true
  elseif options.row_order then
    layout.row_order = options.row_order
  end
  if options.column_order then
    layout.right_to_left = options.column_order == "right_to_left"
    layout.column_major = options.column_order == "column_major"
  end
  tables.merge(layout, { mask = options.mask, mask_nesting = options.mask_nesting })
  tables.merge(layout, options.layout or {})
  for _, field in ipairs(tables.keys(layout)) do
    if LAYOUT_DEFAULTS[field] == nil and field ~= "pixel_bits" then
      require("phaseshift.suggest").unknown("layout field", field, tables.keys(LAYOUT_DEFAULTS))
    end
  end
end

---@param self phaseshift.Machine
local function settle_layout(self)
  local layout = self.layout --[[@as phaseshift.Layout]]
  local ok, packer, fault = pcall(core.layout, layout)
  if not ok or not packer then
    local reason = fault and fault.message or tostring(packer):gsub("^bad argument.-%((.*)%)$", "%1")
    diagnostic.usage(("the layout of %s is not valid: %s"):format(self.description, reason))
  end
  self.packer = packer --[[@as phaseshift.core.Layout]]
  self.unit_pixels = #layout.pixel_bits * layout.unit_bytes
  self.phases = self.phases or self.unit_pixels
  self.colours.pens = self.colours.pens or math.floor(2 ^ (#layout.pixel_bits[1] * layout.planes))
end

---@param options table as phaseshift.options.read gives them
---@return phaseshift.Machine
function machine.resolve(options)
  local target = options.target
    or diagnostic.usage("no machine was named", "add --target; `phaseshift targets` lists them")
  local self = configured(target, options)
  if
    type(self.screen) ~= "table"
    or type(self.screen.width) ~= "number"
    or type(self.screen.height) ~= "number"
  then
    diagnostic.usage("a target table needs screen = { width = ..., height = ... }")
  end
  if self.layout then
    change_layout(self.layout, options)
    settle_layout(self)
    local shipped = type(target) == "table" and target.base or self.name
    if options.draw and resources.has_machine(shipped) then
      local original = configured(shipped, options)
      if tables.equal(original.draws, self.draws) and not tables.equal(original.layout, self.layout) then
        diagnostic.usage(
          ("the renderers of %s cannot read a changed layout"):format(self.description),
          "leave out --draw, and draw the bank with a routine of your own"
        )
      end
    end
  end
  self.unit_pixels = self.unit_pixels or 1
  return self
end

return machine
