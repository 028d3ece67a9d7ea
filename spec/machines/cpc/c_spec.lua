local canvas = require("spec.support.canvas")
local command = require("spec.support.command")
local cpc = require("spec.machines.cpc.rig")
local emulator = require("spec.support.emulator")
local resources = require("phaseshift.resources")
local shell = require("spec.support.shell")

local MAIN = [[
#include "runtime.h"
#include "wall.h"
#include "brick.h"
void main(void) {
    ps_init();
    ps_set_mode();
    ps_set_palette(wall_palette);
    ps_draw_tile(brick_phase_0, (void *)0xC002);
    wall_tile(0xC050);
    while (!(ps_joystick() & 8))
        ps_wait_frame();
    wall_draw(100, 50);
    for (;;) {}
}
]]
local BUILD = [[
set -e
"$0" runtime -t cpc --draw fast_tile --format c -o runtime.s
"$0" convert wall.rows -t cpc --draw fast_tile --format c -o wall.s
"$0" convert wall.rows -t cpc --preset cpctelera-gray --prefix brick -o brick.c
for name in start runtime wall; do sdasz80 -o $name.rel $name.s; done
sdcc -mz80 -c main.c
sdcc -mz80 -c brick.c
sdcc -mz80 --no-std-crt0 --code-loc 0x200 --data-loc 0x4000 -o program.ihx \
  start.rel main.rel runtime.rel wall.rel brick.rel
makebin -p -s 65536 program.ihx program.bin
]]
local START = "    .globl _main\n    .area _CODE\n    ld a,#0xfb\n    ld (0x38),a\n"
  .. "    ld a,#0xc9\n    ld (0x39),a\n    jp _main\n"

describe("a C program on the CPC", function()
  it("sets up the screen, draws tiles and reads the joystick", function()
    local art = cpc.noise("2", 8, 8, "solid")
    local folder =
      command.folder { ["main.c"] = MAIN, ["start.s"] = START, ["wall.rows"] = table.concat(art, "\n") }
    shell.check({ "sh", "-c", BUILD, command.path }, { cwd = folder })
    local image =
      resources.module("cpc/containers").sna(shell.read(folder .. "/program.bin"):sub(0x201), 0x200)
    local pictures = emulator.run({
      machine = "cpc",
      file = shell.write(folder .. "/program.sna", image),
      script = {
        { wait = 5 },
        { picture = "before" },
        { hold = "right" },
        { wait = 5 },
        { picture = "after" },
      },
    }).pictures
    local expected, black_and_white = canvas.new(320, 200, 0), { palette = { [0] = 0, 0xFFFFFF } }
    expected:place(art, 8, 0, black_and_white)
    expected:place(art, 0, 8, black_and_white)
    assert(canvas.compare(expected, pictures.before))
    expected:place(art, 96, 48, black_and_white)
    assert(canvas.compare(expected, pictures.after))
  end)
end)
