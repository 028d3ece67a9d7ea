-- What the tilemap and sprite renderers of a TMS9918 or a Sega VDP share: set-up, VRAM access and NAME_load.
local new_code = require("phaseshift.assembly.code").new
local hardware = require("phaseshift.banks.tiles.hardware")
local resources = require("phaseshift.resources")
local tables = require("phaseshift.tables")

local base = resources.module("common/z80/base")
local cost = resources.module("common/vdp/cost")
local entries = resources.module("common/z80/entries")

---@class phaseshift.Vdp
---@field data integer a port
---@field control integer a port
---@field ram integer the default ps_ram
---@field registers integer[] from register 0, with the display off and small sprites
---@field origin { x: integer, y: integer } the VDP's pixel at the screen's top left
---@field patterns integer where tile 0 is in video RAM
---@field maps integer[] two tilemaps; `registers` shows the first
---@field sprite_table integer
---@field palette_size? integer bytes of one of the two palettes of a Sega VDP
---@field masked_left? integer pixels that are blanked while sprites are in use
---@field early_clock? integer pixels by which a TMS9918 can move a sprite left

---@class phaseshift.Target
---@field vdp? table a phaseshift.Vdp, or what a mode changes in it

local video = {}

local TERMINATOR, MASK_LEFT, TALL_SPRITES = 208, 0x20, 2

---@param job phaseshift.Job
---@return integer[]
local function registers_of(job)
  local vdp = job.machine.vdp --[[@as phaseshift.Vdp]]
  local registers = tables.merge({}, vdp.registers)
  registers[1] = registers[1] + (vdp.masked_left and job.machine.kind == "sprites" and MASK_LEFT or 0)
  registers[2] = registers[2] + (hardware.of(job).height == 16 and TALL_SPRITES or 0)
  return registers
end

---Writes the part of the runtime that both modes have.
---@param out phaseshift.Listing
---@param job phaseshift.Job
---@param state { [1]: string, [2]: integer }[]
---@param init string assembly that sets up that state
function video.runtime(out, job, state, init)
  out:equate("ps_terminator", TERMINATOR)
  base.runtime(out, job, {
    state = state,
    ram = job.machine.vdp.ram,
    init = function()
      out:code("call ps_reset_video\n" .. init)
    end,
  })
  out:template("common/vdp/access.asm", job.machine.vdp)
  out:template("common/vdp/video.asm", job, registers_of(job))
end

---A renderer whose entries are NAME_load, what `write_draws` adds, and NAME_draw_logical.
---@param runtime phaseshift.Renderer
---@param write_draws fun(code: phaseshift.Code, bank: phaseshift.TileBank)
---@param cycles_of fun(time: phaseshift.Z80Time, bank: phaseshift.TileBank, view: integer): integer of the runtime's part
---@return phaseshift.Renderer
function video.renderer(runtime, write_draws, cycles_of)
  return {
    needs = { runtime },
    plan = function(bank)
      ---@cast bank phaseshift.TileBank
      local code, counts = new_code(bank.job.machine), bank.counts
      local tile_size = bank.colour_data and 8 or math.floor(bank.hardware.pattern_size / bank.hardware.step)
      local address = bank.job.machine.vdp.patterns + counts.tile_base * tile_size
      code:add("%s_load:\nld hl,%s_tiles", bank.label, bank.label)
      code:add("ld de,%d\nld bc,%d", address, #bank.data)
      code:add("jp %s", bank.colour_data and "ps_load_thirds" or "ps_vram_write")
      write_draws(code, bank)
      entries.logical(code, bank)
      bank.vdp_entries, bank.size = code, bank.size + code.size
    end,
    cost = function(bank)
      return cost.of(bank --[[@as phaseshift.TileBank]], bank.vdp_entries, cycles_of)
    end,
    entries = function(out, bank)
      bank.vdp_entries:emit(out)
    end,
  }
end

return video
