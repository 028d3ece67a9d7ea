-- The gallery as a disc. Its screen is low in memory, over the workspace that DFS needs only until it has loaded,
-- so that the program can run on without a break from main RAM into a bank of sideways RAM.
local asm = require("phaseshift.formats.asm")
local colour = require("phaseshift.colour")
local resources = require("phaseshift.resources")
local scene = require("phaseshift.gallery.scene")

local loops = resources.module("common/mos6502/gallery")

local VARIABLES = 0x50
local SCREEN = 0x0E00 -- page $0d holds the disc's NMI routine
local LOADER, STAGING = 0x2000, 0x3000
local SIDEWAYS, SIDEWAYS_END = 0x8000, 0xC000

---@param job phaseshift.Job
---@return integer origin of the program, which follows the screen
---@return integer mask_size of the foreground, which follows the program from the start of a page
local function memory_map(job)
  local screen_size = job.machine.screen.columns * 256
  return SCREEN + screen_size, job.options.behind and screen_size + 255 or 0
end

---@param show phaseshift.Show
---@param size integer of the program
---@return integer top the address after all that it uses
local function require_room(show, size)
  local origin, mask_size = memory_map(show.job)
  show:require_room(size + mask_size, SIDEWAYS_END - origin)
  return origin + size + mask_size
end

---@param out phaseshift.Listing
---@param show phaseshift.Show
local function write(out, show)
  local job = show.job
  local plan = { screen = SCREEN, palette = colour.registers(job), buffer_size = 0 }
  plan.tile, plan.foreground_tile = resources.module("bbc/scenery").tiles(job)
  if job.options.play then
    plan.buffer_size = resources.module("bbc/table").save_size(show.banks[1])
  end
  -- The assembler could not say by how much a program that passes 64K is too large.
  if show.size + plan.buffer_size > SIDEWAYS_END - memory_map(job) then
    require_room(show, show.size + plan.buffer_size)
  end

  out:code(".org %d", (memory_map(job)))
  loops.variables(out, VARIABLES)
  out:code("jmp gallery_start")
  show:runtime(out)
  out:template("bbc/gallery.asm", show, plan)
  if job.options.play then
    loops.play(out, show, math.floor(job.machine.unit_pixels / job.phases))
  else
    show.placements = scene.still(show)
    loops.still(out, show)
  end
  show:sprites(out)
  if job.options.play then
    out:code("gallery_buffer:\n.space %s_save_size", show.banks[1].label)
  end
  out:label("gallery_top")
end

---@param program phaseshift.Program
---@param show phaseshift.Show
---@return string
local function ssd(program, show)
  local disc, origin = resources.module("bbc/disc"), memory_map(show.job)
  if require_room(show, #program.bytes) <= SIDEWAYS then
    return disc.image { { name = "!BOOT", address = origin, bytes = program.bytes } }
  end
  show.job:warn {
    severity = "note",
    code = "sideways-ram",
    message = ("this %s needs 16K of sideways RAM"):format(show.noun),
  }
  local main, side = program.bytes:sub(1, SIDEWAYS - origin), program.bytes:sub(SIDEWAYS - origin + 1)
  local loader = asm.listing(show.job)
  loader:template("bbc/loader.asm", LOADER, origin, STAGING, math.ceil(#side / 256))
  return disc.image {
    { name = "!BOOT", address = LOADER, bytes = show.assemble(loader).bytes },
    { name = "MAIN", address = origin, bytes = main },
    side ~= "" and { name = "SIDE", address = STAGING, bytes = side } or nil,
  }
end

---@type phaseshift.Gallery
return { write = write, containers = { ssd = ssd } }
