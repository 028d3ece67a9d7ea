-- --draw tile and fast_tile: frames of one character, two bytes by eight lines, copied by POP or compiled.
local new_code = require("phaseshift.assembly.code").new
local diagnostic = require("phaseshift.diagnostic")
local resources = require("phaseshift.resources")

local entries = resources.module("common/z80/entries")

local COLUMNS, LINES = 2, 8

---@type phaseshift.core.Addressing
local CHARACTER = {
  costs = "z80_rounded",
  column_step = 1,
  line_step = 0x800,
  cell_lines = LINES,
  cell_step = 0,
  cell_move = "linear",
}

---@class phaseshift.CpcTileBank: phaseshift.BitmapBank
---@field tile_entries phaseshift.Code
---@field tile_routines phaseshift.core.Routine[] one for each frame, if it is compiled

---@param job phaseshift.Job
local function check_job(job)
  local window, width = job.window, COLUMNS * job.machine.unit_pixels
  if window.x % width + window.width % width + window.y % LINES + window.height % LINES > 0 then
    diagnostic.usage(("tiles need a --clip of whole characters, which are %dx%d"):format(width, LINES))
  end
end

---@param bank phaseshift.Bank
local function check_bank(bank)
  local width = COLUMNS * bank.job.machine.unit_pixels
  if bank.job.options.behind then
    diagnostic.usage(("--behind cannot be used with --draw %s"):format(bank.draw), "use --draw table")
  elseif bank.width ~= width or bank.height ~= LINES then
    diagnostic.raise {
      file = bank.file,
      code = "tile-size",
      message = ("a tile of %s is %dx%d, not %dx%d"):format(
        bank.job.machine.description,
        width,
        LINES,
        bank.width,
        bank.height
      ),
      help = ("cut the picture with --frame %dx%d"):format(width, LINES),
    }
  end
end

---@param bank phaseshift.CpcTileBank
local function plan(bank)
  check_job(bank.job)
  check_bank(bank)
  local compiled, code = bank.draw == "fast_tile", new_code(bank.job.machine)
  bank.entry_suffix, bank.tile_entries, bank.tile_routines = { draw = "" }, code, {}
  entries.frames(code, bank, "draw", compiled and "_tile" or "_phase_0")
  code:add("jp ps_%s_tile_at", compiled and "run" or "copy")
  entries.logical(code, bank)
  bank.size = bank.size + code.size
  for frame = 0, compiled and bank.frame_count - 1 or -1 do
    local request = { frame = frame, phase = 0, top = 0, blend = "stamp", alignments = LINES, alignment = 0 }
    local routine, size = bank.plan:compile(bank.data, CHARACTER, request)
    bank.tile_routines[frame + 1] = diagnostic.check(routine, size --[[@as phaseshift.core.Fault]])
    bank.size = bank.size + 1 + size --[[@as integer]]
  end
end

---@param out phaseshift.Listing
---@param bank phaseshift.CpcTileBank
local function write_entries(out, bank)
  bank.tile_entries:emit(out)
  for index, routine in ipairs(bank.tile_routines) do
    out:code("%s_tile:\nex de,hl", bank:frame_label(index - 1))
    out:routine(routine)
  end
end

---@type phaseshift.Renderer
return {
  needs = { "cpc/table" },
  runtime = function(out, job)
    check_job(job)
    out:template("cpc/tile.asm", job, resources.module("cpc/position"))
  end,
  plan = plan,
  entries = write_entries,
  cost = function(bank)
    return resources.module("cpc/cost").tile(bank)
  end,
}
