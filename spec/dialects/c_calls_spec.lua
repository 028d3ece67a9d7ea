-- C programs that call the renderers, built with each compiler and run on whole machines.
local canvas = require("spec.support.canvas")
local command = require("spec.support.command")
local emulator = require("spec.support.emulator")
local parts = require("spec.support.emulator.parts")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local variants = require("spec.support.variants")

local function frames_of(name)
  local sprite =
    assert(phaseshift.load(("%s/%s.rows"):format(variants.art(), name), { frame = variants.frame }))
  for _, frame in ipairs(sprite.frames) do
    frame.width, frame.height = sprite.width, sprite.height
  end
  return sprite.frames
end

---The sprites that each program leaves on the screen.
local function scene(width, height, background)
  local picture, ship, walk = canvas.new(width, height, background), frames_of("ship"), frames_of("walk")
  for x = -5, 99, 21 do
    picture:place(ship[1], x, x - 2)
  end
  picture:place(walk[2], 130, 40)
  picture:place(walk[1], 150, 41)
  return picture
end

---A folder with the program as main.c, and the runtime and sprites as a user would make them.
local function project(source, options, runtime_options)
  local folder = command.folder { ["main.c"] = shell.read("spec/dialects/" .. source) }
  local phaseshift_command = shell.quote(command.path)
  shell.check(
    ("%s runtime %s %s --format c -o runtime.s && %s convert %s --frame %s %s --format c -o sprites.s"):format(
      phaseshift_command,
      options,
      runtime_options or "",
      phaseshift_command,
      shell.quote(variants.art()),
      variants.frame,
      options
    ),
    { cwd = folder }
  )
  return folder
end

local function build(folder, script)
  local stdout, stderr = shell.check("set -e\n" .. script, { cwd = folder, timeout = 60 })
  assert.equal("", stdout .. stderr)
end

local function picture_of(machine, file, done)
  local script = { { await = done, value = 0xA5 }, { wait = 3 }, { picture = "end" } }
  return emulator.run({ machine = machine, file = file, script = script }).picture
end

local START = [[
    .importzp sp
    .import _main
    .export __STARTUP__: absolute = 1
    .segment "STARTUP"
    lda #0
    sta sp
    lda #$30
    sta sp+1
    jmp _main
]]
local function link(folder, zero_page)
  shell.write(folder .. "/start.s", START)
  shell.write(
    folder .. "/map",
    ("MEMORY { ZP: start = %d, size = 26; RAM: start = $e00, size = $2100, file = %%O; }\n"):format(zero_page)
      .. "SEGMENTS { ZEROPAGE: load = ZP, type = zp; STARTUP: load = RAM; CODE: load = RAM; RODATA: load = RAM;"
      .. " DATA: load = RAM; BSS: load = RAM, type = bss; SPRITES: load = RAM, align = 256, optional = yes; }"
  )
  build(folder, "cl65 -t none -O -DDONE=0xC00 -C map -o program start.s main.c runtime.s sprites.s")
end

describe("cc65", function()
  it("draws, saves, restores and erases on the BBC Micro", function()
    local folder = project("demo.target.c", "-t bbc --draw table")
    link(folder, 0)
    local disc = require("phaseshift.resources").module("bbc/disc")
    local image = disc.image { { name = "!BOOT", address = 0xE00, bytes = shell.read(folder .. "/program") } }
    assert(
      canvas.compare(
        scene(320, 256, 0xFFFFFF),
        picture_of("bbc", shell.write(folder .. "/c.ssd", image), 0xC00)
      )
    )
  end)

  it("will not link until the runtime is moved off its zero page", function()
    local linked, message = pcall(link, project("demo.target.c", "-t bbc --draw table"), 0x70)
    assert.is_false(linked)
    assert.matches("--define ps_zero_page", message, 1, true)
    link(project("demo.target.c", "-t bbc --draw table", "--define ps_zero_page=0x50"), 0x70)
  end)
end)

describe("SDCC", function()
  for _, kind in ipairs { "table", "compact" } do
    it("draws, saves, restores and erases on the Spectrum with --draw " .. kind, function()
      local folder = project("demo.target.c", "-t spectrum --section _SPRITES --draw " .. kind)
      shell.write(folder .. "/start.s", "    .globl _main\n    di\n    jp _main\n")
      build(
        folder,
        [[
      for name in start runtime sprites; do sdasz80 -o $name.rel $name.s; done
      sdcc -mz80 -DDONE=0x8FFF -c main.c
      sdcc -mz80 --no-std-crt0 --code-loc 0x8000 --data-loc 0x8F00 -Wl-b_SPRITES=0x9000 -o program.ihx \
        start.rel main.rel runtime.rel sprites.rel
      sdobjcopy -I ihex -O binary program.ihx program]]
      )
      local memory = parts.patch(parts.rom(49152), 0x3FFE, "\0\x80" .. shell.read(folder .. "/program"))
      local snapshot = shell.write(folder .. "/c.sna", parts.patch(parts.rom(27), 23, "\xFE\x7F\1") .. memory)
      assert(canvas.compare(scene(256, 192, 0xFFFFFF), picture_of("spectrum", snapshot, 0x8FFF)))
    end)
  end

  it("loads patterns and draws hardware sprites on the Game Boy", function()
    local folder = project("pieces.target.c", "-t gb --draw table --logical", "--define ps_ram=0xDC00")
    build(
      folder,
      [[
      for name in runtime sprites; do sdasgb -o $name.rel $name.s; done
      sdcc -msm83 -DDONE=0xD000 -c main.c
      sdcc -msm83 -o program.ihx main.rel runtime.rel sprites.rel
      makebin -Z program.ihx c.gb]]
    )
    local expected, ship, walk = canvas.new(160, 144, 0xAAAAAA), frames_of("ship"), frames_of("walk")
    expected:place(ship[1], -5, -2)
    expected:place(walk[2], 130, 40)
    expected:place(walk[1], 155, 141)
    expected:place(walk[2], 84, 66)
    assert(canvas.compare(expected, picture_of("gb", folder .. "/c.gb", 0xD000)))
  end)

  it("is given no runtime that its linker would misplace", function()
    for options, help in pairs {
      ["-t gb --draw table"] = "--define ps_ram",
      ["-t spectrum --draw fast"] = "--section",
    } do
      local made, message = pcall(project, "demo.target.c", options)
      assert.is_false(made)
      assert.matches(help, message, 1, true)
    end
  end)
end)

describe("a C program links to the entries", function()
  local MAIN = '#include "runtime.h"\n#include "sprites.h"\n'
    .. "int main(void) { ps_init(); ship_draw(1, 2); walk_draw(3, 4, 1); walk_1_draw(5, 6); return 0; }\n"
  for cpu, suffix in pairs { z80 = "z80", sm83 = "gb", mos6502 = false } do
    local seen = {}
    for _, variant in ipairs(variants.of(cpu)) do
      if variant.draw and not seen[variant.target] then
        seen[variant.target] = true
        it("of " .. variant.title, function()
          local options = ("-t %s --draw %s --section SPRITES"):format(variant.target, variant.draw)
          local mode = variant.mode and " --mode " .. variant.mode or ""
          local define = suffix and "--define ps_ram=0xD000" or "--define ps_ram=0x300,ps_zero_page=0x70"
          local folder = project("demo.target.c", options .. mode, define)
          shell.write(folder .. "/main.c", MAIN)
          if not suffix then
            return link(folder, 0)
          end
          local script = "for name in runtime sprites; do sdas%s -o $name.rel $name.s; done\n"
            .. "sdcc -m%s -Wl-bSPRITES=0x1000 main.c runtime.rel sprites.rel"
          build(folder, script:format(suffix, cpu))
        end)
      end
    end
  end
end)
