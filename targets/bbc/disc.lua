-- Acorn DFS disc images: one side of 80 tracks, whose !BOOT is run by SHIFT-BREAK.
local binary = require("phaseshift.binary")

local disc = {}

local SECTOR, SECTORS = 256, 800
local TITLE = "PHASESHIFT\0\0"
local BOOT_BY_RUN = 0x20
local IN_HOST = 0xCC -- the top bits of both addresses: they are not a second processor's

---@class phaseshift.BbcFile
---@field name string up to seven characters
---@field address integer where it loads and starts
---@field bytes string under 64K

---@param files phaseshift.BbcFile[]
---@return string
function disc.image(files)
  local names, places, data = "", "", ""
  for _, file in ipairs(files) do
    local sector = 2 + math.floor(#data / SECTOR)
    local place = binary.word(file.address):rep(2) .. binary.word(#file.bytes)
    -- The catalogue lists the last file on the disc first.
    names = ("%-7s$"):format(file.name) .. names
    places = place .. string.char(IN_HOST + math.floor(sector / 256), sector % 256) .. places
    data = data .. binary.rounded_up(file.bytes, SECTOR)
  end
  local summary = string.char(0, #files * 8, BOOT_BY_RUN + math.floor(SECTORS / 256), SECTORS % 256)
  local catalogue = binary.rounded_up(TITLE:sub(1, 8) .. names, SECTOR)
    .. binary.rounded_up(TITLE:sub(9) .. summary .. places, SECTOR)
  return binary.rounded_up(catalogue .. data, SECTORS * SECTOR)
end

return disc
