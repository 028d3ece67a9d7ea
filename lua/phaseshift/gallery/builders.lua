-- How to run each assembler that can build a gallery, by CPU and dialect. The commands run in a folder that holds
-- in.asm, and leave the bytes in out.bin and the symbols in out.sym. They hold nothing that a user wrote.

---@class phaseshift.Builder
---@field from string the package where a user gets it
---@field commands string[]
---@field symbol string a pattern that captures a name and its value in hexadecimal
---@field search? string for a user's source: the first command's flags, up to the folder of its includes
---@field include? string how a starter includes a file, as a format of its name; it goes with `search`
---@field from_zero? boolean out.bin starts at address 0, whatever the origin
---@field symbols_in? string in place of out.sym
---@field value_first? boolean the captures come the other way round
---@field number? fun(text: string): integer? reads a value that is not always in hexadecimal
---@field source? fun(out: phaseshift.Listing): string where the assembler needs more than the listing

---@param suffix string
---@return phaseshift.Builder
local function sdas(suffix)
  return {
    from = "sdcc",
    search = "-a -I",
    include = '.include "%s"',
    commands = {
      ("sdas%s -o in.rel in.asm"):format(suffix),
      ("sdld%s -n -i -j out.ihx in.rel"):format(suffix),
      "sdobjcopy -I ihex -O binary out.ihx out.bin",
    },
    symbols_in = "out.noi",
    symbol = "DEF ([%w_]+) 0x(%x+)",
  }
end

---@type table<string, table<string, phaseshift.Builder>>
return {
  z80 = {
    pasmo = {
      from = "pasmo",
      search = "-I ",
      include = 'include "%s"',
      commands = { "pasmo --bin in.asm out.bin out.sym" },
      symbol = "([%w_]+)%s+EQU%s+(%x+)H",
    },
    rasm = {
      from = "rasm",
      search = "-I",
      include = 'include "%s"',
      commands = { "rasm in.asm -ob out.bin -s -sq -sp -os out.sym" },
      symbol = "([%w_]+)%s+EQU%s+(%x+)H",
    },
    sdas = sdas("z80"),
    sjasmplus = {
      from = "sjasmplus",
      search = "-I",
      include = 'include "%s"',
      commands = { "sjasmplus --raw=out.bin --sym=out.sym in.asm" },
      symbol = "([%w_]+): EQU 0x(%x+)",
    },
    z80asm = {
      from = "z88dk",
      commands = { "z88dk-z80asm -b -m -oout.bin in.asm" },
      symbols_in = "out.map",
      symbol = "([%w_]+)%s*= %$(%x+)",
    },
  },
  mos6502 = {
    acme = {
      from = "acme",
      search = "-I ",
      include = '!source "%s"',
      commands = { "acme --format plain --symbollist out.sym --outfile out.bin in.asm" },
      symbol = "([%w_]+)%s*=%s*%$(%x+)",
    },
    ["64tass"] = {
      from = "64tass",
      search = "-I ",
      include = '.include "%s"',
      commands = { "64tass --nostart --labels out.sym --output out.bin in.asm" },
      symbol = "([%w_]+)%s*= ([$%x]+)",
      number = function(text)
        return tonumber((text:gsub("%$", "0x")))
      end,
    },
    beebasm = {
      from = "beebasm",
      commands = { "beebasm -i in.asm >out.sym" },
      symbol = "([%w_]+)=&(%x+)",
      source = function(out)
        local lines = { out:text(), ('SAVE "out.bin",%s,P%%'):format(out.file.origin) }
        for _, name in ipairs(out.labels) do
          lines[#lines + 1] = ('PRINT "%s=",~%s'):format(name, name)
        end
        return table.concat(lines, "\n")
      end,
    },
    ca65 = {
      from = "cc65",
      search = "-g -I ",
      include = '.include "%s"',
      commands = {
        "ca65 -o in.o in.asm",
        "ld65 -t none -S 0 -D __STACKSTART__=0x20000 -Ln out.sym -o out.bin in.o",
      },
      symbol = "al (%x+) %.([%w_]+)",
      value_first = true,
    },
    kickass = {
      from = "KickAssembler",
      commands = { "kickass in.asm -binfile -symbolfile -o out.bin" },
      symbols_in = "in.sym",
      symbol = "([%w_]+)=%$(%x+)",
    },
  },
  sm83 = {
    rgbds = {
      from = "rgbds",
      search = "-I ",
      include = 'INCLUDE "%s"',
      commands = { "rgbasm -o in.o in.asm", "rgblink -x -n out.sym -o out.bin in.o" },
      from_zero = true,
      symbol = "(%x+) ([%w_]+)\n",
      value_first = true,
    },
    sdas = sdas("gb"),
  },
  m68000 = {
    vasm = {
      from = "vasm",
      search = "-I",
      include = 'include "%s"',
      commands = { "vasmm68k_mot -m68000 -no-opt -Fbin -L out.sym -o out.bin in.asm" },
      symbol = "\n([%w_]+) +[AE]:(%x+)",
    },
    gas = {
      from = "binutils-m68k-linux-gnu",
      search = "-I ",
      include = "include %s",
      commands = {
        "m68k-linux-gnu-as --mri -m68000 -o in.o in.asm",
        "m68k-linux-gnu-ld -Ttext=0 -e 0 -o out.elf in.o",
        "m68k-linux-gnu-objcopy -O binary out.elf out.bin",
        "m68k-linux-gnu-nm out.elf >out.sym",
      },
      symbol = "(%x+) %a ([%w_]+)",
      value_first = true,
    },
  },
}
