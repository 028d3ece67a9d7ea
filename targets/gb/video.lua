-- What both modes share: access to video RAM and palettes, and NAME_load.
local colour = require("phaseshift.colour")
local layout = require("phaseshift.assembly.layout")
local resources = require("phaseshift.resources")

local entries = resources.module("common/sm83/entries")

local TILE_BYTES, BANK_TILES = 16, 256

---@class phaseshift.GbVideo: phaseshift.Renderer
local video = { needs = { entries } }

---The CPU cannot tell whether interrupts are on, so they are held off by the enable register.
video.HOLD = "ldh a,($ffff)\npush af\nxor a\nldh ($ffff),a"
video.RELEASE = "pop af\nldh ($ffff),a"
---Leaves A zero, with video RAM open for at least the length of the OAM scan.
video.WAIT = "@wait:\nldh a,($ff41)\nand 2\njr nz,@wait"

---@param job phaseshift.Job
---@return boolean
function video.has_colour(job)
  return job.machine.colours.bits ~= nil
end

---@param write fun(out: phaseshift.Listing)
---@return phaseshift.SourceLayout
function video.measure(write)
  return layout.of({ cpu = "sm83" }, write)
end

function video.runtime(out, job)
  out:template("gb/video.asm", video, video.has_colour(job))
end

---@param out phaseshift.Listing
---@param bank phaseshift.TileBank
local function load_tiles(out, bank)
  local first, last = bank.counts.tile_base, bank.counts.tile_base + bank.counts.tiles
  local tile = first
  while tile < last do
    local count = math.min(last - tile, BANK_TILES - tile % BANK_TILES)
    if video.has_colour(bank.job) then
      out:code("ld c,%d", math.floor(tile / BANK_TILES))
    end
    out:code("ld hl,%s_tiles+%d", bank.label, (tile - first) * TILE_BYTES)
    out:code("ld de,$%x\nld b,%d\ncall ps_load_tiles", 0x8000 + tile % BANK_TILES * TILE_BYTES, count % 256)
    tile = tile + count
  end
end

---@param out phaseshift.Listing
---@param bank phaseshift.TileBank
local function load_shades(out, bank)
  if bank.hardware.is_map then
    out:code("ld a,$%02x\nldh ($ff47),a", colour.registers(bank.job):byte())
  else
    for _, palette in ipairs(bank.palettes) do
      out:code("ld a,$%02x\nldh ($ff4%d),a", palette.registers:byte(), palette.attribute == 0 and 8 or 9)
    end
  end
  out:code("ret")
end

---@param out phaseshift.Listing
---@param bank phaseshift.TileBank
local function load_colours(out, bank)
  local used, is_map = {}, bank.hardware.is_map
  if is_map and (bank.palettes[1] or {}).attribute ~= 0 then
    used[1] = bank.job.shared.tile_colours.palettes[1]
  end
  for _, palette in ipairs(bank.palettes) do
    used[#used + 1] = palette
  end
  out:code("ld hl,@palettes\nld c,$%x\njp ps_load_palettes\n@palettes:", is_map and 0x68 or 0x6A)
  for _, palette in ipairs(used) do
    out:bytes(string.char(0x80 + 8 * palette.attribute) .. palette.registers)
  end
  out:code(".byte 0")
end

---A renderer, from what writes the code of one frame.
---@param needs table
---@param write_frame fun(out: phaseshift.Listing, bank: phaseshift.TileBank, frame: integer)
---@param cycles_of fun(bank: phaseshift.TileBank, frame: integer): number, integer the mean and the worst of that code
---@return phaseshift.Renderer
function video.renderer(needs, write_frame, cycles_of)
  local function write(out, bank)
    out:label(bank.label .. "_load")
    load_tiles(out, bank)
    local load_palettes = video.has_colour(bank.job) and load_colours or load_shades
    load_palettes(out, bank)
    entries.write(out, bank, write_frame)
  end
  return {
    needs = needs,
    entries = write,
    cost = function(bank)
      local total, worst = 0, 0
      for frame = 0, bank.frame_count - 1 do
        local mean, most = cycles_of(bank --[[@as phaseshift.TileBank]], frame)
        total, worst = total + mean, math.max(worst, most)
      end
      return { mean = total / bank.frame_count + entries.cycles(bank), worst = worst + entries.cycles(bank) }
    end,
    plan = function(bank)
      bank:check_frames_fit_a_byte()
      if not bank.hardware.is_map then
        require("phaseshift.banks.sprites").omit_tables(bank)
      end
      bank.size = bank.size + video.measure(function(out)
        write(out, bank)
      end).size
    end,
  }
end

return video
