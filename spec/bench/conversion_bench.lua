-- The goals for conversion time, as ratios to other programs in the same run.
local figures = require("spec.bench.figures")
local shell = require("spec.support.shell")
local timing = require("spec.bench.timing")

local function convert(source, ...)
  return timing.phaseshift("convert", source, "-t", "spectrum", ...)
end

local function after_itself(case, ...)
  case.before = shell.join(case)
  table.move({ ... }, 1, select("#", ...), #case + 1, case)
  return case
end

local folder, large_folder = timing.files(1000, 2), timing.files(10000, 2)
local sheet, large_sheet = timing.sheet(64, 64, 2), timing.sheet(256, 160, 2)

figures.section("1,000 different 16x16 PNGs to 1,000 Spectrum banks")
local options = "source = %q, target = 'spectrum', output = 'out', format = 'bin'"
local script = ("assert(require('phaseshift').convert { " .. options .. " })"):format(folder)
shell.write(timing.folder .. "/convert.lua", script)
local copy, bin, text, by_lua, check, again = timing.race({
  { "cp", "-r", folder, "out" },
  convert(folder, "-o", "out", "--format", "bin"),
  convert(folder, "-o", "out"),
  timing.phaseshift("run", "convert.lua"),
  after_itself(convert(folder, "-o", "out", "--format", "bin"), "--check"),
  after_itself(convert(folder, "-o", "out", "--format", "bin")),
}, 15)
figures.row("cp -r of the folder", copy.ms, "ms")
figures.row("to .bin", bin.ms / copy.ms, "x cp", 2)
figures.row("to .bin, from a Lua script", by_lua.ms / copy.ms, "x cp", 2)
figures.row("to assembly", text.ms / copy.ms, "x cp", 3)
figures.row("--check", check.ms / bin.ms, "x first", 1)
figures.row("an unchanged rebuild", again.ms / bin.ms, "x first", 1)

figures.section("A 1024x1024 sheet of 4,096 frames to one Spectrum bank")
local whole = timing.race({ convert(sheet, "--frame", "16x16", "-o", "out/a.bin") }, 15)
local decoding, by_c = timing.tool("library", sheet, 15):match("(%S+) (%S+)")
figures.row("libpng's decoding of it", tonumber(decoding), "ms")
figures.row("the command", whole.ms / decoding, "x libpng", 6)
figures.row("the C API", by_c / decoding, "x libpng")
figures.row("the command's peak memory", whole.kb / 1024, "MB", 32)

figures.section("One sprite")
local bare, one = timing.race({
  { "lua5.4", "-e", "require 'lfs' require 'argparse'" },
  convert(folder .. "/s00000.png", "-o", "out/a.asm"),
}, 41)
decoding, by_c = timing.tool("library", folder .. "/s00000.png", 2000):match("(%S+) (%S+)")
figures.row("a Lua start that loads lfs and argparse", bare.ms, "ms")
figures.row("the command", one.ms / bare.ms, "x Lua", 4)
figures.row("the C API", by_c / decoding, "x libpng")

figures.section("Ten times the size")
local small, large, small_whole, large_whole = timing.race({
  convert(folder, "-o", "out"),
  convert(large_folder, "-o", "out"),
  convert(sheet, "--frame", "16x16", "-o", "out/a.bin"),
  convert(large_sheet, "--frame", "16x16", "-o", "out/a.bin"),
}, 5)
figures.row("10,000 files to assembly", large.ms / small.ms, "x 1,000", 12)
figures.row("their peak memory", large.kb / 1024, "MB", 64)
figures.row("a sheet of 40,960 frames", large_whole.ms / small_whole.ms, "x 4,096", 12)

figures.section("Other tools that are on PATH, on the same art; none of them makes masks")
local function against(name, ours, theirs)
  if shell.on_path(theirs[1]) then
    timing.race({ ours, theirs }, 9)
    figures.row(name, ours.ms / theirs.ms, "x " .. theirs[1], 0.5)
  end
end

local function png2bbc(name, lines)
  local opening = "MODE 4\nCOLOURS BLACK WHITE\nCUSTOM-COLOUR FF00FF 0\n"
  return { "png2bbc", shell.write(timing.folder .. "/" .. name, opening .. table.concat(lines, "\n") .. "\n") }
end

local per_file, per_row = {}, { "IMAGE " .. sheet }
for number = 0, 999 do
  local lines = "IMAGE %s/s%05d.png\nCREATE-FILE out/%d.bin FROM-DATA 0 0 16 16 1 DATA-ORDER PRESHIFTED"
  per_file[#per_file + 1] = lines:format(folder, number, number)
end
for row = 0, 63 do
  local verb = row == 0 and "CREATE" or "APPEND"
  per_row[#per_row + 1] = ("%s-FILE out/a.bin FROM-DATA 0 %d 16 16 64 DATA-ORDER PRESHIFTED"):format(
    verb,
    row * 16
  )
end
local files_to_bbc = timing.phaseshift("convert", folder, "-t", "bbc", "-o", "out", "--format", "bin")
local sheet_to_bbc = timing.phaseshift("convert", sheet, "-t", "bbc", "--frame", "16x16", "-o", "out/a.bin")
against("1,000 files, with phases", files_to_bbc, png2bbc("files.txt", per_file))
against("the sheet, with phases", sheet_to_bbc, png2bbc("sheet.txt", per_row))
against(
  "1,000 files, against no phases",
  files_to_bbc,
  { "gfx2next", "-sprites", "-pal-none", "../" .. folder .. "/*.png", cwd = "out" }
)
