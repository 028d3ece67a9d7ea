-- Cycles and bytes of the NES's renderers.
local figures = require("spec.bench.figures")
local print_figures = require("spec.bench.shadow_table")
local rig = require("spec.machines.nes.rig")

figures.section("NES, a 16x16 object of 8x8 pieces: the worst of the sprites")
print_figures(rig, {}, 170)
figures.section("NES, the same of 8x16 pieces")
print_figures(rig, { sprite_size = "8x16" })
