-- What the blitter needs to know of a job: the bitmap's strides, and the blits that make up each blend.
local blitter = {
  MOST_WORDS = 64,
  MOST_LINES = 1024,
  COPY = 0x09f0, -- BLTCON0 for D = A
  -- Offsets from $dff000.
  registers = {
    dmaconr = 0x02,
    vposr = 0x04,
    bltcon0 = 0x40,
    bltcon1 = 0x42,
    bltafwm = 0x44,
    bltcpt = 0x48,
    bltbpt = 0x4c,
    bltapt = 0x50,
    bltdpt = 0x54,
    bltsize = 0x58,
    bltcmod = 0x60,
    bltbmod = 0x62,
    bltamod = 0x64,
    bltdmod = 0x66,
    cop1lc = 0x80,
    dmacon = 0x96,
    bplpt = 0xe0,
  },
}

---@class phaseshift.AmigaBitmap
---@field planes integer
---@field row integer bytes in a row of one plane
---@field line integer bytes from a row to the next
---@field plane integer bytes from a plane to the next
---@field size integer
---@field together integer planes that one blit covers
---@field turns integer blits that cover all the planes
---@field pitch integer bytes from a line of a blit to the next

---@param job phaseshift.Job
---@param apart? boolean each plane needs a blit of its own, even if they are interleaved
---@return phaseshift.AmigaBitmap
function blitter.bitmap(job, apart)
  local screen, layout = job.machine.screen, job.machine.layout --[[@as phaseshift.Layout]]
  local planes, interleaved = layout.planes or 1, layout.plane_nesting == "line"
  local row = math.floor(screen.width / 8)
  local line, merged = interleaved and row * planes or row, interleaved and not apart
  return {
    planes = planes,
    row = row,
    line = line,
    plane = interleaved and row or row * screen.height,
    size = row * screen.height * planes,
    together = merged and planes or 1,
    turns = merged and 1 or planes,
    pitch = merged and row or line,
  }
end

---@param bank phaseshift.Bank
---@return integer words that a row of the sprite covers at its widest
function blitter.footprint(bank)
  return bank.job.machine.shifter and math.ceil((bank.width + 15) / 16) or bank.measure.columns
end

---@param bank phaseshift.Bank
---@return integer bytes of a save buffer: the header that copy.asm writes, and the background
function blitter.save_size(bank)
  return 8 + 2 * blitter.footprint(bank) * bank.height * bank.job.machine.layout.planes
end

---One blit. C, where it is read, and D are the screen.
---@class phaseshift.AmigaPass
---@field control integer BLTCON0 without a shift: the channels in use, and the function of them
---@field a "mask"|"image"
---@field b? "image"|"foreground"
---@field blind? boolean it does not read the screen

---@type table<string, phaseshift.AmigaPass[]>
local IN_FRONT = {
  mask = { { control = 0x0fca, a = "mask", b = "image" } }, -- A ? B : C
  stamp = { { control = blitter.COPY, a = "image", blind = true } }, -- A
  xor = { { control = 0x0b5a, a = "image" } }, -- A xor C
  ["or"] = { { control = 0x0bfa, a = "image" } }, -- A or C
}

local OR_BEHIND = { control = 0x0fba, a = "image", b = "foreground" } -- (A and not B) or C

---Mask, image, foreground and screen are one source too many, so a masked draw cuts its hole first.
---@type table<string, phaseshift.AmigaPass[]>
local BEHIND = {
  mask = { { control = 0x0f8a, a = "mask", b = "foreground" }, OR_BEHIND }, -- C and not (A and not B)
  stamp = { { control = 0x0fb8, a = "image", b = "foreground" } }, -- B ? C : A
  xor = { { control = 0x0f9a, a = "image", b = "foreground" } }, -- (A and not B) xor C
  ["or"] = { OR_BEHIND },
}

---@param blend string
---@param behind? boolean
---@return phaseshift.AmigaPass[]
function blitter.passes(blend, behind)
  return (behind and BEHIND or IN_FRONT)[blend]
end

---@param blend string
---@param behind? boolean
---@return string label of the runtime's routine that makes those passes
function blitter.routine(blend, behind)
  return "ps_draw_" .. blend .. (behind and "_behind" or "")
end

---Two words as the immediate operand of one long move.
---@param high integer
---@param low integer
---@return string
function blitter.pair(high, low)
  return ("#$%04x%04x"):format(high % 65536, low % 65536)
end

return blitter
