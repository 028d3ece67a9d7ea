-- The gallery as a Sega cartridge of 32K, with the header that an export console's BIOS checks.
local binary = require("phaseshift.binary")
local colour = require("phaseshift.colour")
local core = require("phaseshift.core")
local resources = require("phaseshift.resources")

local HEADER, SIZE_32K = 0x7FF0, 0xC
local SCENERY = { 0x5555AA, 0xAAAAFF }

---@param out phaseshift.Listing
---@param show phaseshift.Show
local function write(out, show)
  local machine = show.job.machine
  local scenery =
    machine.colours.encode { colour.snap(SCENERY[1], machine), colour.snap(SCENERY[2], machine) }
  out:template("sms/gallery.asm", show, scenery)
  resources.module("common/vdp/gallery")(out, show, HEADER)
end

---@param extension string
---@param region integer the header's code for the console
---@return phaseshift.Gallery
return function(extension, region)
  local function make(program, show)
    show:require_room(#program.bytes, HEADER)
    local body = binary.padded(program.bytes, HEADER, "\255")
    local fields = "\0\0" .. binary.word(core.byte_sum(body)) .. string.char(0, 0, 0, region * 16 + SIZE_32K)
    return body .. "TMR SEGA" .. fields
  end
  return { write = write, containers = { [extension] = make } }
end
