-- Every assembler as a user would run it: on files included in one program, or on objects that are then linked.
local assemble = require("phaseshift.gallery.assemble")
local builders = require("phaseshift.gallery.builders")
local dialects = require("phaseshift.dialects")
local listing = require("phaseshift.assembly.listing")
local shell = require("spec.support.shell")
local tables = require("phaseshift.tables")

local toolchains = { cpus = { "z80", "mos6502", "m68000", "sm83" } }

local IN_DEBIAN = { pasmo = true, sdas = true, acme = true, ca65 = true, ["64tass"] = true, gas = true }
local ORIGIN = { z80 = 0x4000, mos6502 = 0x1000, sm83 = 0x100, m68000 = 0 }

local function each(places, format)
  local words = {}
  for index, address in ipairs(places) do
    words[index] = format:gsub("#", index):gsub("@", address)
  end
  return table.concat(words, " ")
end

local function gnu_ld(places)
  local script = each(places, "PLACE# @ : { *(PLACE#) }") .. " ps_needs 0x70000 (INFO) : { *(ps_needs) }"
  return ("echo 'SECTIONS { %s }' >map\nm68k-linux-gnu-ld -T map -o out.elf %s\n"):format(
    script,
    each(places, "#.o")
  ) .. "m68k-linux-gnu-objcopy -O binary out.elf out.bin"
end

-- Shell scripts that make out.bin from 1.s, 2.s, ..., whose sections PLACE1, PLACE2, ... go at `places`.
local LINKERS = {
  sdas = function(places, cpu)
    local suffix = cpu == "sm83" and "gb" or "z80"
    return each(places, "sdas" .. suffix .. " -o #.rel #.s;")
      .. (" sdld%s -n -i %s out.ihx %s\n"):format(suffix, each(places, "-b PLACE#=@"), each(places, "#.rel"))
      .. "sdobjcopy -I ihex -O binary out.ihx out.bin"
  end,
  z80asm = function(places)
    return ("printf '%s' >0.s\nz88dk-z80asm -b -r%d -oout.bin 0.s %s"):format(
      each(places, " section PLACE#\\n align 256\\n"):gsub(" align 256", "", 1),
      places[1],
      each(places, "#.s")
    )
  end,
  ca65 = function(places)
    return ("echo 'MEMORY { M: start = %d, size = $f000; } SEGMENTS { %s }' >map\n"):format(
      places[1],
      each(places, "PLACE#: load = M, align = 256;")
    ) .. each(places, "ca65 #.s;") .. " ld65 -C map -o out.bin " .. each(places, "#.o")
  end,
  rgbds = function(places)
    return "echo ROM0 >map;"
      .. each(
        places,
        [[rgbasm -o #.o #.s; echo org @ >>map; grep -o '^SECTION "[^"]*"' #.s | cut -c9- >>map;]]
      )
      .. (" rgblink -x -l map -o rom %s; tail -c +%d rom >out.bin"):format(each(places, "#.o"), places[1] + 1)
  end,
  gas = function(places)
    return each(places, "m68k-linux-gnu-as --mri -m68000 -o #.o #.s;") .. gnu_ld(places)
  end,
  vasm = function(places)
    return each(places, "vasmm68k_mot -quiet -m68000 -no-opt -Felf -o #.o #.s;") .. gnu_ld(places)
  end,
}

local Toolchain = {}
Toolchain.__index = Toolchain

---Declares a test, which is pending where an assembler that Debian lacks is not on PATH.
function Toolchain:test(busted, title, body)
  local declare = self.present and busted.it or busted.pending
  declare(("%s %s"):format(self.name, title), body)
end

---Assembles one program of `before` (in the project's spelling) and then files' text. Returns { bytes, symbols }.
---With `apart`, each file begins at a multiple of 256, which the label file_N marks.
function Toolchain:include(texts, options)
  options = options or {}
  local out = listing.new(self.dialect)
  if self.cpu ~= "m68000" then
    out:code(".org %d", ORIGIN[self.cpu])
  end
  out:code(options.before or "")
  for index, text in ipairs(texts) do
    if options.apart then
      out:code(".align 256\nfile_%d:", index)
    end
    out:raw(text)
  end
  local built, program = pcall(assemble.with(self.dialect, self.cpu), out)
  if not built then
    error(type(program) == "table" and require("phaseshift.diagnostic").format(program) or program, 2)
  end
  return program
end

---Assembles files made with `section = toolchain.section` one by one, and links them at `places`. Returns the
---bytes, and raises on any warning.
function Toolchain:link(texts, places)
  local folder = shell.temp_dir()
  for index, text in ipairs(texts) do
    shell.write(("%s/%d.s"):format(folder, index), (text:gsub("PLACE", "PLACE" .. index)))
  end
  local stdout, stderr =
    shell.check("set -e\n" .. LINKERS[self.name](places, self.cpu), { cwd = folder, timeout = 60 })
  assert(stdout .. stderr == "", stdout .. stderr)
  return shell.read(folder .. "/out.bin")
end

local found = {}

---A CPU's assemblers, and the one that the others are held to, which Debian has.
function toolchains.of(cpu)
  if not found[cpu] then
    local known, list = dialects.of(cpu), {}
    for index, name in ipairs(tables.keys(known.dialects)) do
      local dialect = known.dialects[name]
      list[index] = setmetatable({
        name = name,
        cpu = cpu,
        dialect = dialect,
        present = IN_DEBIAN[name] or shell.on_path(builders[cpu][name].commands[1]:match("%S+")),
        section = dialect.open and (dialect.sections or { "PLACE" })[1],
      }, Toolchain)
      list.reference = name == known.builder and list[index] or list.reference
    end
    found[cpu] = list
  end
  return found[cpu], found[cpu].reference
end

---Raises unless two programs are the same, naming the first byte that differs and the label before it.
function toolchains.assert_same(expected, bytes, cpu)
  if expected.bytes == bytes then
    return
  end
  local at, nearest = 1, "the start"
  while expected.bytes:byte(at) == bytes:byte(at) do
    at = at + 1
  end
  local address, symbols = ORIGIN[cpu] + at - 1, expected.symbols
  for name, value in pairs(symbols) do
    nearest = value <= address and value > (symbols[nearest] or -1) and name or nearest
  end
  local function near(text)
    return (
      text:sub(math.max(at - 4, 1), at + 5):gsub(".", function(byte)
        return ("%02x "):format(byte:byte())
      end)
    )
  end
  error(
    ("%d bytes after %s: expected %s, got %s"):format(
      address - (symbols[nearest] or 0),
      nearest,
      near(expected.bytes),
      near(bytes)
    ),
    2
  )
end

return toolchains
