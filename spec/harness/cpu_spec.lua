local assemble = require("spec.support.assemble")
local cpu = require("spec.support.cpu")
local sweep = require("spec.support.sweep")

local function loaded(options, assembler, origin, source)
  local core, program = cpu.new(options), assemble[assembler](source, { origin = origin })
  core:load(program)
  return core, program.symbols
end

describe("the Z80 core", function()
  local function cycles(timing, source)
    return loaded({ cpu = "z80", timing = timing }, "pasmo", 0x8000, source .. "\n ret"):call(0x8000).cycles
  end

  it("counts each machine's wait states", function()
    local loop = " ld b,100\n djnz $"
    assert.equal(1302 + 10, cycles("plain", loop))
    assert.equal(1403 + 11, cycles("msx", loop))
    assert.equal(1604 + 12, cycles("cpc", loop))
    assert.equal(23 + 2 + 11, cycles("msx", " set 0,(ix+0)"))
  end)

  it("takes the CPC's published microseconds", function()
    for source, microseconds in pairs {
      [" push bc\n pop bc"] = 4 + 3,
      [" ld hl,(0)\n ld a,(0)\n ld de,(0)"] = 5 + 4 + 6,
      [" ld hl,0\n ld de,0\n ld bc,3\n ldi\n ldir"] = 9 + 5 + 6 + 5,
      [" out (c),a\n out (0),a\n outi\n cpi"] = 4 + 3 + 5 + 4,
      [" ld ix,0\n ld (ix+0),1\n ld a,(ix+0)\n set 0,(ix+0)\n bit 0,(ix+0)"] = 4 + 6 + 5 + 7 + 6,
      [" ex (sp),hl\n ex (sp),hl\n inc hl\n add hl,de\n sbc hl,de\n ld a,i"] = 12 + 2 + 3 + 4 + 3,
      [" xor a\n ret nz\n call back\n ret\nback: ret z"] = 1 + 2 + 5 + 4,
    } do
      assert.equal(microseconds + 3, cycles("cpc", source) / 4, source)
    end
  end)

  it("has the NMOS fault in LD A,I", function()
    local core = loaded({ cpu = "z80" }, "pasmo", 0x8000, " ld a,i\n ret")
    local results = core:run {
      { address = 0x8000, registers = { iff = 1 } },
      { address = 0x8000, registers = { iff = 1 }, interrupt_at = 5 },
    }
    assert.same({ 4, 0 }, { results[1].registers.f & 4, results[2].registers.f & 4 })
  end)

  it("has hooks for ports, paging and new opcodes", function()
    local core
    local hooks = {
      input = function()
        return 9
      end,
      output = function(_, page)
        core.z80:map(0, page)
      end,
      extended = function(opcode)
        if opcode == 0x30 then
          core.z80:write(core.z80:get("hl"), core.z80:read(0x8000))
          return 8
        end
      end,
    }
    local source = " in a,(1)\n out (2),a\n db 0EDh,30h\n neg\n ret"
    core = loaded({ cpu = "z80", pages = 16, hooks = hooks }, "pasmo", 0x8000, source)
    local result = core:call(0x8000, { hl = 5 })
    assert.same({ { 9 * 8192 + 5 }, { 0xDB } }, { result.addresses, result.values })
    assert.same({ 48, 247 }, { result.cycles, result.registers.a })
    assert.same({ 0x0902, 9 }, { result.ports[1].port, result.ports[1].value })
  end)
end)

describe("the cores in MAME", function()
  it("call the 6502, with RAM where the BBC has ROM", function()
    local source = " sta $9000\n stx $d000\n lda $9000\n clc\n adc $d000\n rts"
    local core = loaded({ cpu = "6502" }, "acme", 0xA000, source)
    local result = core:call(0xA000, { a = 3, x = 4 })
    assert.same({ 24, 7, 0x1FF }, { result.cycles, result.registers.a, result.registers.sp })
    assert.same({ { 0x9000, 0xD000 }, { 3, 4 } }, { result.addresses, result.values })
    assert.equal("\3", core:peek(0x9000))
    assert.equal("\0", cpu.new({ cpu = "6502" }):peek(0x9000))
    assert.error_matches(function()
      core:peek(0)
    end, "newer core")
  end)

  it("give up on a routine that never returns", function()
    local core = loaded({ cpu = "6502", limit = 1000 }, "acme", 0x2000, " jmp *")
    assert.error_matches(function()
      core:call(0x2000)
    end, "did not return")
  end)

  it("call the Game Boy", function()
    local core, symbols =
      loaded({ cpu = "gb" }, "sdasgb", 0x200, " nop\nentry: ld (hl+),a\n di\n ret\nkeep: ret")
    local result = core:call(symbols.entry, { hl = 0xC000, a = 7, iff = 1 })
    assert.same({ 28, 0xC001, 0 }, { result.cycles, result.registers.hl, result.registers.iff })
    assert.same({ { 0xC000 }, { 7 } }, { result.addresses, result.values })
    assert.equal(1, core:call(symbols.keep, { iff = 1 }).registers.iff)
  end)

  it("call the 68000", function()
    local core = loaded({ cpu = "68000" }, "gas", 0x1000, " move.b d0,(a0)+\n move.w d0,(a0)\n rts")
    local result = core:call(0x1000, { d0w = -2, a0 = 0x2001 })
    assert.same({ 32, 0x2002 }, { result.cycles, result.registers.a0 })
    assert.same({ { 0x2001, 0x2002, 0x2003 }, { 0xFE, 0xFF, 0xFE } }, { result.addresses, result.values })
  end)
end)

describe("a sweep of the blitter", function()
  -- Fills one word of a 256x32 plane.
  local FILL = [[
        cmpi.w #256,d0
        bcc.s done
        cmpi.w #32,d1
        bcc.s done
        lsr.w #4,d0
        lsl.w #4,d1
        add.w d1,d0
        add.w d0,d0
        adda.w d0,a0
        move.l #$01ff0000,$dff040
        move.l a0,$dff054
        move.w #%d,$dff058
        %s
done:   rts
]]

  local function locate(x, y)
    return 0x20000 + y * 32 + x // 8, 7 - x % 8
  end

  local function fill(words, after)
    return sweep.draw {
      core = loaded({ cpu = "68000" }, "gas", 0x1000, FILL:format(64 + words, after or "")),
      art = { ("1"):rep(16) },
      window = { x = 0, y = 0, width = 256, height = 32 },
      locate = locate,
      unit = 16,
      step = 16,
      draw = function(x, y)
        return { address = 0x1000, registers = { d0w = x, d1w = y, a0 = 0x20000 } }
      end,
    }
  end

  it("sees its writes", function()
    assert.is_true(fill(1) > 500)
    assert.error_matches(function()
      fill(2)
    end, "pixel")
  end)

  it("catches a write to it while it is busy", function()
    assert.error_matches(function()
      fill(40, "clr.w $dff066")
    end, "busy")
  end)
end)
