-- NES (NTSC). The console has no RGB values of its own, so MAME's stand for them.
local colours = require("spec.support.emulator.colours")
local parts = require("spec.support.emulator.parts")

local nes = {
  view = parts.view { x = 0, y = 0, width = 256, height = 240 },
  palette = colours.palette([[
    808080 1e509d 3c3cb9 5d2bb7 792398 882564 873129 764400 585800 376900 1b7100 0c6f30 0d636b 000000 000000 000000
    bfbfbf 4779c6 6464e2 8554e0 a24cc0 b14e8c b05a51 9e6d20 818104 609206 449a25 349859 368b94 3d3d3d 000000 000000
    ffffff 8fc0ff acacff cd9bff e993ff f895d4 f7a199 e6b467 c9c84b a7d94d 8be16d 7cdfa1 7dd3db 787878 000000 000000
    ffffff baebff d7d7ff f8c7ff ffbfff ffc1ff ffcdc4 ffe092 f4f477 d3ff79 b7ff98 a7ffcc a8feff c4c4c4 000000 000000
  ]]),
  keys = { default = parts.joystick(":ctrl1:joypad:JOYPAD", "P1 ", "P1 A") },
}

function nes.system(job)
  local noise = { { 0, 0x800 }, { 0, 0x4000, device = ":ppu", space = "videoram" } }
  return { driver = "nes", roms = {}, arguments = { "-cart", job.file }, noise = noise }
end

return nes
