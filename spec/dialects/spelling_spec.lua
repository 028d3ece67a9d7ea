-- The corners of the common spelling, against bytes worked out by hand.
local listing = require("phaseshift.assembly.listing")
local toolchains = require("spec.support.toolchains")

-- Each is source, then its bytes. The origins are $4000, $1000, $100 and 0.
local COMMON = {
  {
    "the_start:\n.byte 1,-1,$7f\n.align 8\n.space 2\n.space 0\n@end:\n.byte @end-the_start,2+3*4",
    "01ff7f 0000000000 0000 0a0e",
  },
  { ".default ps_size = 5\nps_twice = ps_size*2\n.byte ps_size,ps_twice ; a remark: with a colon", "050a" },
}
local OWN = {
  z80 = {
    { "ld a,(ix-3)\nld (iy+2),-1\nbit 7,(ix+1)\nres 0,b\njp (ix)", "dd7efd fd3602ff ddcb017e cb80 dde9" },
    {
      "x_1: ld a,hi(x_1+256)\nld l,lo(x_1+3)\n.byte lo(x_1),hi(x_1)\n.word x_1+1,-2",
      "3e41 2e03 0040 0140feff",
    },
    {
      "ex af,af'\nin a,($fe)\nout (c),a\nrst $38\nim 1\nret c\nsub 1\nld a,i",
      "08 dbfe ed79 ff ed56 d8 d601 ed57",
    },
    { "x_1: jr nc,x_1\ncall m,x_1\ndjnz x_1\nld de,-32\nld a,(x_1+1)", "30fe fc0040 10f9 11e0ff 3a0140" },
    { "x_1: nop\nx_2: nop\n.default ps_ram = x_2\nps_next = ps_ram+1\nld hl,ps_next", "0000 210240" },
  },
  mos6502 = {
    { "ps_zero = $70\nlda (ps_zero),y\nsta ps_zero+1\nasl a\nlda #-1\n.word -2", "b170 8571 0a a9ff feff" },
    { "x_1: lda #hi(x_1+256)\nldx #lo(x_1+3)\njmp (x_1)\nlda x_2,y\nx_2: rts", "a911 a203 6c0010 b90a10 60" },
    { "x_1: nop\nx_2: nop\n.default ps_ram = x_2\nps_next = ps_ram+1\nlda ps_next", "eaea ad0210" },
  },
  sm83 = {
    { "ld a,(hl+)\nld (hl-),a\nldh ($ff40),a\nldh a,(c)\njp (hl)\nswap a", "2a 32 e040 f2 e9 cb37" },
    { "spider_1 = $1234\nld hl,spider_1", "213412" },
    {
      "x_1: ld hl,sp+4\nld hl,sp-2\nadd sp,-2\nld (x_1+258),a\nld h,hi(x_1+256)",
      "f804 f8fe e8fe ea0202 2602",
    },
  },
  m68000 = {
    { "x_1: bra.w x_1\nlea x_1(pc),a0\njmp x_1.l\n.long x_1+1", "6000fffe 41fafffa 4ef900000000 00000001" },
    { "x_1: bra.s x_2\nmove.w x_2+2(pc,d0.w),d1\nx_2: rts", "6004 323b0004 4e75" },
  },
}

local function text_of(toolchain, source)
  local out = listing.new(toolchain.dialect)
  out:code(source)
  return out:text()
end

local function hex(bytes)
  return (bytes:gsub(".", function(byte)
    return ("%02x"):format(byte:byte())
  end))
end

for _, cpu in ipairs(toolchains.cpus) do
  describe("on the " .. cpu, function()
    local busted = { it = it, pending = pending }
    for _, toolchain in ipairs(toolchains.of(cpu)) do
      toolchain:test(busted, "reads the common spelling", function()
        for _, cases in ipairs { COMMON, OWN[cpu] } do
          for _, case in ipairs(cases) do
            local program = toolchain:include { text_of(toolchain, case[1]) }
            assert.equal(case[2]:gsub(" ", ""), hex(program.bytes), case[1])
          end
        end
      end)

      toolchain:test(busted, "lets a program override a default", function()
        local texts =
          { toolchain.name == "kickass" and "#define ps_size" or "", text_of(toolchain, COMMON[2][1]) }
        assert.equal("0306", hex(toolchain:include(texts, { before = "ps_size = 3" }).bytes))
      end)

      if toolchain.name == "sdas" then
        toolchain:test(busted, "will not link a table that has no area of its own", function()
          local texts = { text_of(toolchain, "the_table:\n.align 256\n.byte 1") .. "    .area PLACE\n" }
          local linked, message = pcall(toolchain.link, toolchain, texts, { 0x100 })
          assert.is_false(linked)
          assert.matches("needs_the_option_section", message, 1, true)
        end)
      elseif toolchain.name == "ca65" or toolchain.name == "z80asm" or toolchain.name == "rgbds" then
        toolchain:test(busted, "will not link a table out of line", function()
          local out = listing.new(
            toolchain.dialect,
            { section = toolchain.name ~= "z80asm" and toolchain.section or nil }
          )
          out:code("the_table:\n.align 256\n.byte 1")
          assert.equal("\1", toolchain:link({ out:text() }, { 0x100 }):sub(-1))
          assert.has_error(function()
            toolchain:link({ out:text() }, { 0x101 })
          end)
        end)
      end
    end
  end)
end
