-- The shadow table of hardware sprites, and the lists from which pieces are clipped one by one.
local hardware = require("phaseshift.banks.tiles.hardware")
local reach = require("phaseshift.banks.tiles.reach")
local resources = require("phaseshift.resources")

local video = resources.module("gb/video")

---@class phaseshift.GbOam: phaseshift.Renderer
local oam = { needs = { video }, PAGE = "hi(ps_ram+258)" }

---The most that the pieces of one list may be apart.
local REACH = 254

---@param job phaseshift.Job
---@return boolean
function oam.is_tall(job)
  return hardware.of(job).height == 16
end

---Whether the window has an edge that the hardware does not mask.
---@param job phaseshift.Job
---@return boolean
function oam.is_limited(job)
  return job.window.width < job.machine.screen.width or job.window.height < job.machine.screen.height
end

---@class phaseshift.GbAxis: phaseshift.SpriteAxis
---@field name "x"|"y"
---@field screen integer

---@param name "x"|"y"
---@param start integer
---@param length integer
---@param screen integer
---@param piece integer
---@return phaseshift.GbAxis
local function axis(name, start, length, screen, piece)
  return {
    name = name,
    start = start,
    length = length,
    screen = screen,
    piece = piece,
    bias = name == "y" and 16 or 8,
    masks_start = start == 0,
    masks_end = start + length == screen,
  }
end

---@param job phaseshift.Job
---@return phaseshift.GbAxis y
---@return phaseshift.GbAxis x
function oam.axes(job)
  local window, screen = job.window, job.machine.screen
  return axis("y", window.y, window.height, screen.height, hardware.of(job).height),
    axis("x", window.x, window.width, screen.width, 8)
end

function oam.runtime(out, job)
  out:template("gb/oam.asm", video, oam, job)
end

---@param bank phaseshift.TileBank
---@param frame integer
---@return phaseshift.ReachingPiece[]
function oam.pieces(bank, frame)
  local down, across = oam.axes(bank.job)
  return reach.pieces(bank, frame, across, down)
end

---Splits the pieces into lists whose steps fit a byte. A frame of ordinary size has one.
---@param pieces phaseshift.ReachingPiece[]
---@return { x: integer, y: integer, [integer]: phaseshift.ReachingPiece }[]
local function lists_of(pieces)
  local origin = { x = -math.huge, y = -math.huge }
  for _, piece in ipairs(pieces) do
    origin.x, origin.y = math.max(origin.x, piece.x.least), math.max(origin.y, piece.y.least)
  end
  local lists, by_place = {}, {}
  for _, piece in ipairs(pieces) do
    local x = piece.x.least + (origin.x - piece.x.least) % REACH
    local y = piece.y.least + (origin.y - piece.y.least) % REACH
    local place = ("%d,%d"):format(x, y)
    if not by_place[place] then
      lists[#lists + 1] = { x = x, y = y }
      by_place[place] = lists[#lists]
    end
    table.insert(by_place[place], piece)
  end
  return lists
end

---Writes the lists, and then a routine that draws them at any position.
---@param out phaseshift.Listing
---@param job phaseshift.Job
---@param pieces phaseshift.ReachingPiece[]
---@param label string of the frame
---@param entry string
function oam.write_clipped(out, job, pieces, label, entry)
  local lists, limited = lists_of(pieces), oam.is_limited(job)
  ---@param along phaseshift.Reach
  ---@param origin integer
  local function steps(along, origin)
    local range = limited and (",%d,%d"):format(along.most - along.least + 1, along.least + along.add) or ""
    return ("%d%s"):format(origin - along.least, range)
  end
  for number, list in ipairs(lists) do
    out:code("%s_list_%d:\n.word %d,%d", label, number, -list.x % 65536, (-list.y - 1) % 65536)
    for _, piece in ipairs(list) do
      out:code(
        ".byte %s,%s,%d,%d",
        steps(piece.y, list.y),
        steps(piece.x, list.x),
        piece.tile % 256,
        piece.attribute
      )
    end
    out:code(".byte 255")
  end
  out:label(entry)
  for number = 1, #lists - 1 do
    out:code("push hl\npush de\nld bc,%s_list_%d\ncall ps_draw_pieces\npop de\npop hl", label, number)
  end
  out:code(lists[1] and ("ld bc,%s_list_%d\njp ps_draw_pieces"):format(label, #lists) or "ret")
end

---M-cycles of that routine, when every piece shows.
---@param job phaseshift.Job
---@param count integer of pieces
---@return integer
function oam.clipped_cycles(job, count)
  return count == 0 and 4 or (count < 40 and 79 or 74) + count * (oam.is_limited(job) and 77 or 69)
end

return oam
