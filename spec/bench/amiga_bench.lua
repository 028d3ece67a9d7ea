-- The Amiga's set-up cycles on MAME's 68000, and whole draws timed by a CIA in FS-UAE.
local emulator = require("spec.support.emulator")
local figures = require("spec.bench.figures")
local gallery = require("spec.support.gallery")
local resources = require("phaseshift.resources")
local rig = require("spec.machines.amiga.rig")
local shell = require("spec.support.shell")
local sweep = require("spec.support.sweep")

figures.section("Amiga, 16x16: CPU cycles from entry through return, with the blitter idle")
local arts = figures.art()
for _, case in ipairs {
  { "stored phases", {} },
  { "hardware shift", { shift = "hardware" } },
  { "5 interleaved planes", { planes = 5, interleaved = true } },
  { "5 interleaved planes, hardware shift", { planes = 5, interleaved = true, shift = "hardware" } },
} do
  local worst, options = 0, nil
  for _, art in ipairs(arts) do
    options = rig.build(art, case[2])
    worst = math.max(worst, sweep.cycles(options).worst)
  end
  figures.row("draw, " .. case[1], worst, "cycles", 400)
  if not case[2].shift and not case[2].planes then
    local moving = sweep.cycles(options)
    figures.row("save", moving.save.worst, "cycles")
    figures.row("restore", moving.restore.worst, "cycles")
    options.save, options.restore = nil, options.entry("art_erase")
    figures.row("erase", sweep.cycles(options).restore.worst, "cycles")
    figures.row(
      "draw, clipped at the top left",
      options.core:run({ options.draw(-3, -3) })[1].cycles,
      "cycles"
    )
  end
end

-- Takes the place of the gallery's first draw. A tick of the CIA is ten CPU cycles. The counts without and with the
-- draw are left in the screen's first two words, before a word of ones.
local TIMED = [[
timed_draw:
    jsr (ps_set_screen).l
    jsr (ps_flip).l
    move.w #$8180,$96(a5)
    jsr (ps_flip).l
    lea timed_nothing(pc),a3
    bsr.s timed_call
    move.w d0,d4
    movea.l #art_draw,a3
    bsr.s timed_call
    movea.l a4,a0
    moveq #%d,d1
@plane:
    move.w d4,(a0)
    move.w d0,2(a0)
    move.w #$ffff,4(a0)
    adda.l #ps_plane_step,a0
    dbf d1,@plane
    move.w #$0fff,(gallery_pointers-2).l
@hold:
    bra.s @hold
timed_call:
    cmpi.b #100,6(a5)
    bne.s timed_call
    clr.b ($bfde00).l
    st ($bfd400).l
    st ($bfd500).l
    moveq #101,d0
    moveq #100,d1
    movea.l a4,a0
    move.b #$11,($bfde00).l
    jsr (a3)
    jsr (ps_wait).l
    clr.b ($bfde00).l
    move.b ($bfd500).l,d0
    lsl.w #8,d0
    move.b ($bfd400).l,d0
    not.w d0
timed_nothing:
    rts
]]

local function word_at(picture, index)
  local word = 0
  for x = 16 * index, 16 * index + 15 do
    word = word << 1 | (picture:get(x, 0) == 0xFFFFFF and 1 or 0)
  end
  return word
end

local function whole_draw(settings)
  local real = resources.module("amiga/gallery")
  local function write(out, show)
    real.write(out, show)
    out:code(TIMED, settings.planes - 1)
    local first = (" %s_draw"):format(show.banks[1].label)
    for index, line in ipairs(out.parts) do
      out.parts[index] = line:gsub("dc%.l" .. first, "dc.l timed_draw")
    end
  end
  local options = rig.with(settings, { prefix = "art" })
  options.source = shell.write(shell.temp_dir() .. "/art.rows", table.concat(arts[1], "\n"))
  options.target = { base = "amiga", gallery = { write = write, containers = real.containers } }
  local ticks
  local function read(picture)
    ticks = word_at(picture, 1) - word_at(picture, 0)
    return word_at(picture, 2) == 0xFFFF and word_at(picture, 3) ~= 0xFFFF and ticks > 0, "no counts"
  end
  local file = gallery.build("adf", options).file
  emulator.run { machine = "amiga", backend = "fs-uae", file = file, script = { { see = read } } }
  return 10 * ticks
end

figures.section("Amiga, 16x16: CPU cycles to the end of the blit, in chip RAM, during the display (FS-UAE)")
for _, case in ipairs {
  { "1 plane", { planes = 1 } },
  { "1 plane, hardware shift", { planes = 1, shift = "hardware" } },
  { "4 separate planes", { planes = 4 } },
  { "4 interleaved planes", { planes = 4, interleaved = true } },
  { "5 interleaved planes", { planes = 5, interleaved = true } },
} do
  figures.row(case[1], whole_draw(case[2]), "cycles")
end
