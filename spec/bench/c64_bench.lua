-- Cycles and bytes of the C64's renderers.
local figures = require("spec.bench.figures")
local print_figures = require("spec.bench.shadow_table")
local rig = require("spec.machines.c64.rig")

figures.section("C64 hires, a 16x16 object in black and white: the worst of the sprites")
print_figures(rig, { mode = "hires" })
