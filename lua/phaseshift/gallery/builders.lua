-- How to run each assembler that can build a gallery, by CPU and dialect. The commands run in a folder that holds
-- in.asm, and leave the bytes in out.bin and the symbols in out.sym. They hold nothing that a user wrote.

---@class phaseshift.Builder
---@field from string the package where a user gets it
---@field commands string[]
---@field symbol string a pattern that captures a name and its value in hexadecimal
---@field value_first? boolean the captures come the other way round

---@type table<string, table<string, phaseshift.Builder>>
return {
  z80 = {
    pasmo = {
      from = "pasmo",
      commands = { "pasmo --bin in.asm out.bin out.sym" },
      symbol = "([%w_]+)%s+EQU%s+(%x+)H",
    },
  },
  mos6502 = {
    acme = {
      from = "acme",
      commands = { "acme --format plain --symbollist out.sym --outfile out.bin in.asm" },
      symbol = "([%w_]+)%s*=%s*%$(%x+)",
    },
  },
  m68000 = {
    gas = {
      from = "binutils-m68k-linux-gnu",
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
