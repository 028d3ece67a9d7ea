-- The loops of every 6502 gallery. They modify no code, and keep their variables in zero page.
-- The machine sets up its screen, calls ps_init, jumps to `gallery_run`, and supplies these routines:
--   gallery_wait    waits for the next frame
--   gallery_begin   comes before the draws of a picture; with --play it gets the frame in A, and keeps ps_x and ps_y
--   gallery_end     comes after them
--   gallery_keys    with --play: A = 1 for left, + 2 for right, + 4 for up, + 8 for down
local gallery = {}

local VARIABLES = {
  { "ready", 1 },
  { "frames", 2 },
  { "x", 2 },
  { "y", 2 },
  { "frame", 1 },
  { "held", 1 },
  { "changed", 1 },
  { "pointer", 2 }, -- the machine's own code may use it before gallery_run
  { "entry", 2 },
}

---Names the variables. It comes before any code that uses them.
---@param out phaseshift.Listing
---@param address integer in zero page
function gallery.variables(out, address)
  for _, variable in ipairs(VARIABLES) do
    out:equate("gallery_" .. variable[1], ("$%02x"):format(address))
    address = address + variable[2]
  end
end

---Draws `show.placements`, and then counts frames.
---@param out phaseshift.Listing
---@param show phaseshift.Show
function gallery.still(out, show)
  out:template("common/mos6502/still.asm", show.placements)
  out:template("common/mos6502/tick.asm")
end

---Two hardware colours for scenery, which no sprite has.
---@param job phaseshift.Job
---@param liked integer[] the numbers of more colours than a batch is likely to use, the best first
---@return integer paper
---@return integer ink
function gallery.spare_colours(job, liked)
  local used, spare = {}, {}
  for _, pen in ipairs(job.shared.palette) do
    used[pen.number] = used[pen.number] or pen.drawn
  end
  for _, number in ipairs(liked) do
    spare[#spare + 1] = not used[number] and number or nil
  end
  return spare[1] or liked[1], spare[2] or spare[1] or liked[2]
end

---The rows of the cell that hardware sprites move over, as the operands of a `.byte`.
gallery.SCENERY = "$80,$00,$00,$00,$08,$00,$00,$00"

---Where the sprite starts on one axis, and where it stops: half over each edge.
---@param start integer of the window
---@param length integer of the window
---@param size integer of the sprite
---@param step integer
---@return { least: integer, middle: integer, most: integer, step: integer }
local function travel(start, length, size, step)
  local function centred_on(position)
    return math.floor((start + position - size / 2) / step) * step
  end
  return { least = centred_on(0), middle = centred_on(length / 2), most = centred_on(length), step = step }
end

---Moves the first sprite with the keys, and animates it. Sets `show.placements` to where it starts.
---@param out phaseshift.Listing
---@param show phaseshift.Show
---@param step integer pixels from one X that can be shown to the next
function gallery.play(out, show, step)
  local bank, window = show.banks[1], show.job.window
  local offset_x, offset_y = bank:offset(0)
  local pixel_width = bank.hardware and bank.hardware.pixel_width or 1
  local x = travel(window.x - offset_x * pixel_width, window.width, bank.width * pixel_width, step)
  local y = travel(window.y - offset_y, window.height, bank.height, 1)
  show.placements = { { bank = bank, frame = 0, x = x.middle, y = y.middle } }
  out:template("common/mos6502/play.asm", bank, x, y)
  out:template("common/mos6502/tick.asm")
end

return gallery
