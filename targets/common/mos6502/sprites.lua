-- The renderers of a 6502 machine with hardware sprites. Each frame has a list, from which its pieces are clipped one
-- by one, and may have unrolled code for when all of them are drawn.
local reach = require("phaseshift.banks.tiles.reach")
local resources = require("phaseshift.resources")

local frames = resources.module("common/mos6502/frames")
local unrolled = resources.module("common/mos6502/unrolled")

---A machine's shadow table. Its runtime defines `ps_next`, the offset of the first free entry, and `ps_load`, which
---takes the patterns at `ps_source`, the first tile number in A and how many in X.
---@class phaseshift.ShadowTable: phaseshift.Renderer
---@field block phaseshift.ZeroPage with the names of `sprites.ZERO_PAGE`
---@field fields { x: integer, x_high: integer?, y: integer, tile: integer, attribute: integer } from ps_ram
---@field stride integer from one entry to the next
---@field full integer ps_next when no entry is free
---@field axes fun(job: phaseshift.Job): phaseshift.SpriteAxis, phaseshift.SpriteAxis across and down
---@field tile_origin? fun(job: phaseshift.Job): string what comes before a tile's number, such as "name+"

---A piece whose tile is an expression.
---@class phaseshift.ShadowPiece: phaseshift.ReachingPiece
---@field origin string

local sprites = {}

---@type phaseshift.ZeroPageName[]
sprites.ZERO_PAGE = {
  { "ps_source", 2, "a list of pieces, patterns, or a frame's entry" },
  { "ps_value", 2, "a piece's X or Y, or where patterns go" },
  { "ps_count", 1, "the pieces that are left" },
}

---How the lists test one axis.
---@class phaseshift.ListAxis
---@field name "x"|"y"
---@field wide boolean the hardware's value has more than eight bits
---@field fixed? phaseshift.Reach that of any piece at offset 0; without it each piece lists its own limits

---@param shadow phaseshift.ShadowTable
---@param job phaseshift.Job
---@return phaseshift.ListAxis[]
local function list_axes(shadow, job)
  local axes = {}
  for index, axis in ipairs { shadow.axes(job) } do
    local loose, tight = reach.along(axis, 0, axis.piece - 1, 1), reach.along(axis, 0, 0, axis.piece)
    axes[index] = {
      name = index == 1 and "x" or "y",
      wide = index == 1 and shadow.fields.x_high ~= nil,
      fixed = loose.least == tight.least and loose.most == tight.most and loose or nil,
    }
  end
  return axes
end

---@param shadow phaseshift.ShadowTable
---@param bank phaseshift.TileBank
---@param frame integer
---@return phaseshift.ShadowPiece[]
local function pieces_of(shadow, bank, frame)
  local pieces = reach.pieces(bank, frame, shadow.axes(bank.job)) --[=[@as phaseshift.ShadowPiece[]]=]
  for _, piece in ipairs(pieces) do
    piece.origin = shadow.tile_origin and shadow.tile_origin(bank.job) or ""
  end
  return pieces
end

---The words of a piece in a list, as piece.asm reads them.
---@param piece phaseshift.ShadowPiece
---@param axes phaseshift.ListAxis[]
---@return string
local function record(piece, axes)
  local words = {}
  for _, axis in ipairs(axes) do
    local along = piece[axis.name]
    local least, most = along.least + along.add, along.most + along.add
    words[#words + 1] = ("%d"):format(along.add % 65536)
    if not axis.fixed then
      words[#words + 1] = axis.wide and ("%d,%d"):format(least, most) or ("%d"):format(least + 256 * most)
    end
  end
  return ("%s,%s%d"):format(table.concat(words, ","), piece.origin, piece.tile + 256 * piece.attribute)
end

---@param out phaseshift.Listing
---@param list string its label
---@param count integer
local function call_list(out, list, count)
  out:code("lda #lo(%s)\nldy #hi(%s)\nldx #%d\njmp ps_draw_pieces", list, list, count)
end

---Frames with the same pieces, which share their code.
---@param shadow phaseshift.ShadowTable
---@param bank phaseshift.TileBank
---@return { pieces: phaseshift.ShadowPiece[], list: string, labels: string[] }[]
local function distinct_frames(shadow, bank)
  local groups, by_list, axes = {}, {}, list_axes(shadow, bank.job)
  for frame = 0, bank.frame_count - 1 do
    local pieces, lines = pieces_of(shadow, bank, frame), {}
    for index, piece in ipairs(pieces) do
      lines[index] = ".word " .. record(piece, axes)
    end
    local list = table.concat(lines, "\n")
    if not by_list[list] then
      by_list[list] = { pieces = pieces, list = list, labels = {} }
      groups[#groups + 1] = by_list[list]
    end
    table.insert(by_list[list].labels, bank:frame_label(frame))
  end
  return groups
end

---@param out phaseshift.Listing
---@param bank phaseshift.TileBank
local function write_load(out, bank)
  local label, counts = bank.label, bank.counts
  out:label(label .. "_load")
  if counts.tiles == 0 then
    return out:code("rts")
  end
  out:code("lda #lo(%s_tiles)\nsta ps_source\nlda #hi(%s_tiles)\nsta ps_source+1", label, label)
  out:code("lda #%d\nldx #%d\njmp ps_load", counts.tile_base, counts.tiles % 256)
end

---Writes `ps_draw_pieces`, which ends a machine's runtime.
---@param out phaseshift.Listing
---@param shadow phaseshift.ShadowTable
---@param job phaseshift.Job
function sprites.runtime(out, shadow, job)
  out:template("common/mos6502/pieces.asm", shadow, list_axes(shadow, job))
end

---The cycles of a frame that goes through its list, and has every piece drawn.
---@param shadow phaseshift.ShadowTable
---@param job phaseshift.Job
---@param count integer
---@return integer
local function list_cycles(shadow, job, count)
  local once = shadow.block:measure(function(out)
    call_list(out, "list", count)
    sprites.runtime(out, shadow, job)
  end)
  local piece = shadow.block:measure(function(out)
    out:template("common/mos6502/piece.asm", shadow, list_axes(shadow, job))
  end)
  return once:cycles() + (count - 1) * (piece:cycles() + 1)
end

---@param shadow phaseshift.ShadowTable
---@param unrolls boolean
---@return phaseshift.Renderer
function sprites.renderer(shadow, unrolls)
  local renderer = { needs = { shadow } }

  function renderer.entries(out, bank)
    write_load(out, bank)
    for _, group in ipairs(distinct_frames(shadow, bank)) do
      local pieces, name = group.pieces, group.labels[1]
      local whole = unrolls and unrolled.range(shadow, pieces)
      if pieces[1] then
        out:code("%s_list:\n%s", name, group.list)
      end
      if whole then
        out:label(name .. "_clipped")
        call_list(out, name .. "_list", #pieces)
      end
      for _, label in ipairs(group.labels) do
        out:label(label .. "_draw")
      end
      if whole then
        unrolled.write(out, shadow, pieces, whole, name .. "_clipped")
      elseif pieces[1] then
        call_list(out, name .. "_list", #pieces)
      else
        out:code("rts")
      end
    end
    if bank.frame_count > 1 then
      frames.dispatch(out, bank, "draw", "ps_source")
    end
  end

  function renderer.plan(bank)
    bank:check_frames_fit_a_byte()
    require("phaseshift.banks.sprites").omit_tables(bank)
    bank.size = bank.size + shadow.block:measure(function(out)
      renderer.entries(out, bank)
    end).size
  end

  function renderer.cost(bank)
    local total, worst = 0, 0
    for _, group in ipairs(distinct_frames(shadow, bank)) do
      local pieces = group.pieces
      local whole = unrolls and unrolled.range(shadow, pieces)
      local entry = shadow.block:measure(function(out)
        if bank.frame_count > 1 then
          frames.dispatch(out, bank, "draw", "ps_source")
        end
        if whole then
          unrolled.write(out, shadow, pieces, whole, "clipped")
        elseif not pieces[1] then
          out:code("rts")
        end
      end)
      local cycles = entry:cycles()
        + (pieces[1] and not whole and list_cycles(shadow, bank.job, #pieces) or 0)
      total, worst = total + cycles * #group.labels, math.max(worst, cycles)
    end
    return { mean = total / bank.frame_count, worst = worst }
  end

  return renderer
end

return sprites
