-- One HTML page that plays the sprites on a model of the screen. Names reach it only as JSON strings.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")
local json = require("phaseshift.build_system.json")
local resources = require("phaseshift.resources")
local view = require("phaseshift.preview.view")

local ATLAS_WIDTH = 8192
---More art than this takes too long to compile with every kind, unless --costs asks.
local COMPILED_PIXELS = 32 * 16 * 16
---And a larger frame than this takes too long to time.
local TIMED_PIXELS = 64 * 64

---Every phase of every frame, in rows.
---@param bank phaseshift.Bank
---@param shown phaseshift.View
---@param brush string
---@return string address
---@return integer per_row
local function atlas(bank, shown, brush)
  local phases = shown.shifts_x * shown.shifts_y
  local cells = phases * bank.frame_count
  local per_row = math.min(cells, math.floor(ATLAS_WIDTH / shown.width))
  local picture, fault = core.picture(per_row * shown.width, math.ceil(cells / per_row) * shown.height, nil)
  if fault then
    fault.file, fault.help = bank.file, "preview fewer --frames"
  end
  picture = diagnostic.check(picture, fault)
  for cell = 0, cells - 1 do
    local left, top = cell % per_row * shown.width, math.floor(cell / per_row) * shown.height
    picture:paint(shown.pens(math.floor(cell / phases), cell % phases), brush, left, top, 1, 1)
  end
  return "data:image/png;base64," .. core.base64(diagnostic.check(picture:png())), per_row
end

---@param bank phaseshift.Bank
---@param every_kind boolean
---@return phaseshift.Cost[]
local function costs_of(bank, every_kind)
  if bank.width * bank.height > TIMED_PIXELS and not bank.costs then
    return { bank.draw and { kind = bank.draw, size = bank.size } }
  end
  return require("phaseshift.budget.costs").shown(bank, every_kind)
end

---@param bank phaseshift.Bank
---@param brush string
---@param every_kind boolean
---@return table
local function describe(bank, brush, every_kind)
  local shown, tags = view.of(bank), {}
  local address, per_row = atlas(bank, shown, brush)
  for index, tag in ipairs(bank.tags or {}) do
    tags[index] = { name = tag.label:sub(#bank.label + #"_tag_" + 1), frames = tag.frames }
  end
  return {
    file = bank.file,
    label = bank.label,
    width = bank.width,
    height = bank.height,
    frameCount = bank.frame_count,
    bytes = bank.size,
    remark = bank.remark,
    costs = costs_of(bank, every_kind),
    durations = bank.durations,
    tickRate = bank.job.options.tick_rate,
    offsets = bank.offsets,
    tags = tags,
    blend = bank.job.blend,
    atlas = { address = address, perRow = per_row, width = shown.width, height = shown.height },
    shifts = { x = shown.shifts_x, y = shown.shifts_y },
    step = { x = shown.step_x, y = shown.step_y },
  }
end

---@param banks phaseshift.Bank[]
---@return string html
return function(banks)
  local job, sprites, brushes = banks[1].job, {}, {}
  local machine, pixels = job.machine, 0
  for _, bank in ipairs(banks) do
    pixels = pixels + bank.width * bank.height * bank.frame_count
  end
  for index, bank in ipairs(banks) do
    brushes[bank.job] = brushes[bank.job] or view.colours(bank.job)
    sprites[index] = describe(bank, brushes[bank.job], pixels <= COMPILED_PIXELS)
  end
  local data = json.encode {
    machine = (machine.title or machine.name) .. (machine.mode and ", mode " .. machine.mode or ""),
    screen = {
      width = machine.screen.width,
      height = machine.screen.height,
      pixel = machine.screen.pixel or { 1, 1 },
    },
    artPixel = machine.tiles and machine.tiles.pixel_width or 1,
    window = job.window,
    timing = machine.timing and { unit = machine.timing.unit, frame = machine.timing.frame },
    sprites = sprites,
  }
  local parts = {
    DATA = data:gsub("<", "\\u003c"),
    STYLE = resources.read("common/preview/page.css"),
    SCRIPT = resources.read("common/preview/page.js"),
  }
  return (resources.read("common/preview/page.html"):gsub("@(%u+)@", parts))
end
