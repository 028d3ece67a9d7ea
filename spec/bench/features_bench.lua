-- Every reader, machine, kind and output, on small and large art, through each interface.
local core = require("phaseshift.core")
local figures = require("spec.bench.figures")
local lfs = require("lfs")
local make = require("spec.art.make")
local options = require("phaseshift.options")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local tables = require("phaseshift.tables")
local timing = require("spec.bench.timing")

local bare = timing.race({ { "lua5.4", "-e", "require 'lfs' require 'argparse'" } }, 21).ms

local function through_command(call, given)
  local words = timing.phaseshift(call, given.source)
  for _, name in ipairs(tables.keys(given)) do
    if name ~= "source" then
      words[#words + 1] = options.by_name[name].flag
      words[#words + 1] = given[name] ~= true and given[name] or nil
    end
  end
  return timing.race({ words }, 3).ms
end

local function through_lua(call, given)
  local here, least = lfs.currentdir(), math.huge
  for _ = 1, 2 do
    shell.check({ "rm", "-rf", "out" }, { cwd = timing.folder })
    lfs.chdir(timing.folder)
    collectgarbage()
    local start = core.now()
    assert(phaseshift[call](given))
    least = math.min(least, core.now() - start)
    lfs.chdir(here)
  end
  return least * 1000
end

local function heading(title, large)
  figures.section(("%s: one 16x16 frame, and %s; in Lua starts (%.1f ms)"):format(title, large, bare))
  print(("  %-34s%9s%9s%9s  |%9s%9s%9s"):format("", "command", "Lua", "C", "command", "Lua", "C"))
end

local function row(name, call, given, small, large, also_c)
  local cells = {}
  for _, source in ipairs { small, large } do
    local settings = tables.merge({ source = source, frame = "16x16", output = "out/a.bin" }, given)
    local by_c = also_c and timing.tool("library", source, 5):match(" (%S+)")
    cells[#cells + 1] = ("%9.2f%9.2f%9s"):format(
      through_command(call, settings) / bare,
      through_lua(call, settings) / bare,
      by_c and ("%.3f"):format(by_c / bare) or ""
    )
  end
  print(("  %-34s%s"):format(name, table.concat(cells, "  |")))
end

-- The same sheet in each format.
local function in_every_format(png)
  local stem, frame, rows = png:gsub("%.png$", ""), phaseshift.load(timing.folder .. "/" .. png).frames[1], {}
  local side, cels = frame.sprite.width, { make.ase.palette { 0xFF00FF, 0, 0xFFFFFF } }
  for y = 0, side - 1 do
    local pixels = {}
    for x = 0, side - 1 do
      pixels[x + 1] = ({ [0] = "0", [255] = "1" })[frame:pixel(x, y)] or "."
    end
    rows[y + 1] = table.concat(pixels)
  end
  for top = 0, side - 1, 16 do
    local cel = { y = top }
    for y = 1, 16 do
      cel[y] = rows[top + y]:gsub(".", { ["."] = "0", ["0"] = "1", ["1"] = "2" })
    end
    table.insert(cels, top // 16 + 2, make.ase.layer("strip"))
    table.insert(cels, make.ase.cel(top // 16, cel))
  end
  shell.write(("%s/%s.aseprite"):format(timing.folder, stem), make.ase.file(side, side, { cels }))
  shell.write(("%s/%s.rows"):format(timing.folder, stem), table.concat(rows, "\n"))
  shell.write(("%s/%s.json"):format(timing.folder, stem), require("cjson").encode(rows))
  shell.check(
    "convert $S.png PNG32:$S.rgba.png && convert $S.png $S.gif && convert $S.png $S.bmp"
      .. " && pngtopnm $S.png | ppmtoilbm >$S.iff",
    { cwd = timing.folder, env = { S = stem } }
  )
  return stem
end

local one, many, some = timing.sheet(1, 1, 2), timing.sheet(64, 64, 2), timing.sheet(8, 8, 2)

heading("Readers, to a Spectrum bank", "4,096")
local small, large = in_every_format(one), in_every_format(many)
for ending in ("png rgba.png gif bmp iff aseprite rows json"):gmatch("%S+") do
  local typed = ending == "rows" or ending == "json"
  local given = { target = "spectrum", transparent = ending == "iff" and "#ff00ff" or nil }
  row(ending, "convert", given, small .. "." .. ending, large .. "." .. ending, not typed and ending ~= "iff")
end

heading("Outputs, for the Spectrum", "4,096")
for _, case in ipairs {
  { "assembly", "convert", { output = "out/a.asm" } },
  { "assembly for sdas", "convert", { output = "out/a.asm", assembler = "sdas" } },
  { "C", "convert", { output = "out/a.c" } },
  { "--bank-size 16K", "convert", { bank_size = "16K" } },
  {
    "--mirror x --trim --share",
    "convert",
    { output = "out/a.asm", mirror = "x", trim = true, share = true },
  },
  { "a contact sheet", "preview", { output = "out/a.png" } },
  { "a web page", "preview", { output = "out/a.html" } },
} do
  row(case[1], case[2], tables.merge({ target = "spectrum" }, case[3]), one, many)
end

heading("Machines and kinds, to assembly", "64")
for _, name in ipairs(phaseshift.targets()) do
  for index, changes in ipairs(phaseshift.target(name).modes or { {} }) do
    local machine = require("phaseshift.machine").resolve { target = name, mode = changes.mode }
    for _, kind in ipairs(tables.keys(machine.draws)) do
      -- Tiles have a size of their own, and `auto` needs a budget.
      if (index == 1 or kind == "table") and not kind:find("tile") then
        local given = { target = name, mode = changes.mode, draw = kind, output = "out/a.asm" }
        given.budget = kind == "auto" and "32K" or nil
        local fits = machine.kind == "bitmap" and kind ~= "auto" and some or timing.sheet(4, 2, 2)
        row(
          ("%s %s%s"):format(machine.description, kind, fits == some and "" or " (8)"),
          "convert",
          given,
          one,
          fits
        )
      end
    end
  end
end
