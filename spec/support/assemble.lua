-- Runs a cross-assembler on source text. Each function takes the text and { origin =, cwd = }, and
-- returns { origin =, bytes =, symbols = }. Includes are found from `cwd`. A failure raises.
local shell = require("spec.support.shell")

local assemble = {}

-- `script` sees the stem of its temporary files as $T, reads $T.s and writes $T.bin and $T.sym.
local function build(script, source, options)
  local stem = shell.temp_dir() .. "/program"
  shell.write(stem .. ".s", source .. "\n")
  shell.check(script, { cwd = options.cwd, env = { T = stem }, timeout = 120 })
  local program = { origin = options.origin, bytes = shell.read(stem .. ".bin"), symbols = {} }
  return program, shell.read(stem .. ".sym")
end

function assemble.pasmo(source, options)
  local text = ("\torg %d\n%s"):format(options.origin, source)
  local program, listing = build('pasmo --bin "$T.s" "$T.bin" "$T.sym"', text, options)
  for name, value in listing:gmatch("(%S+)%s+EQU%s+(%x+)H") do
    program.symbols[name] = tonumber(value, 16)
  end
  return program
end

function assemble.acme(source, options)
  local script = ('acme -f plain --setpc %d -o "$T.bin" -l "$T.sym" "$T.s"'):format(options.origin)
  local program, listing = build(script, source, options)
  for name, value in listing:gmatch("(%S+)%s*=%s*%$(%x+)") do
    program.symbols[name] = tonumber(value, 16)
  end
  return program
end

---GNU as for the 68000, in Motorola syntax. Warnings are errors: several of them mean wrong bytes.
function assemble.gas(source, options)
  local script = ([[
    set -e
    m68k-linux-gnu-as --mri -m68000 --fatal-warnings -o "$T.o" "$T.s"
    m68k-linux-gnu-ld -N --no-warn-rwx-segments -Ttext=%x -e %d -o "$T.elf" "$T.o"
    m68k-linux-gnu-objcopy -O binary "$T.elf" "$T.bin"
    m68k-linux-gnu-nm "$T.elf" >"$T.sym"
  ]]):format(options.origin, options.origin)
  local program, listing = build(script, source, options)
  for value, name in listing:gmatch("(%x+) %a (%S+)") do
    program.symbols[name] = tonumber(value, 16)
  end
  return program
end

local function bytes_of_intel_hex(text, origin)
  local bytes, size = {}, 0
  for address, data in text:gmatch(":%x%x(%x%x%x%x)00(%x*)%x%x") do
    local offset = tonumber(address, 16) - origin
    for byte in data:gmatch("%x%x") do
      offset = offset + 1
      bytes[offset] = string.char(tonumber(byte, 16))
    end
    size = math.max(size, offset)
  end
  for offset = 1, size do
    bytes[offset] = bytes[offset] or "\0"
  end
  return table.concat(bytes)
end

local function sdas(assembler, linker)
  local script = ([[
    set -e
    %s -a -o "$T.rel" "$T.s"
    %s -n -i "$T.ihx" "$T.rel"
    mv "$T.ihx" "$T.bin"
    cp "$T.rel" "$T.sym"
  ]]):format(assembler, linker)
  return function(source, options)
    local text = ("\t.area PROGRAM (ABS)\n\t.org %d\n%s"):format(options.origin, source)
    local program, listing = build(script, text, options)
    program.bytes = bytes_of_intel_hex(program.bytes, options.origin)
    for name, value in listing:gmatch("\nS (%S+) Def(%x+)") do
      program.symbols[name] = tonumber(value, 16) & 0xFFFF
    end
    return program
  end
end

assemble.sdasgb = sdas("sdasgb", "sdldgb")
assemble.sdasz80 = sdas("sdasz80", "sdldz80")

return assemble
