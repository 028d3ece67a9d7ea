local assemble = require("spec.support.assemble")
local canvas = require("spec.support.canvas")
local emulator = require("spec.support.emulator")
local parts = require("spec.support.emulator.parts")

local CONTROLS = { "left", "right", "up", "down", "fire" }

local function run_sample(machine, extension, options)
  local sample = require("spec.support.samples." .. machine)
  options.machine, options.file = machine, parts.file("sample." .. extension, sample.files[extension])
  return emulator.run(options), sample
end

local function corners(sample, width, height)
  local pens = canvas.new(width, height):place({ "1" }, 0, 0):place({ "1" }, width - 1, height - 1)
  return pens:coloured { [0] = sample.paper, sample.ink }
end

local function controls_script(input)
  local script = { { wait = 40 }, { picture = "still" }, { peek = input, as = "idle" } }
  for _, key in ipairs(CONTROLS) do
    for _, step in ipairs { { hold = key }, { wait = 3 }, { peek = input, as = key }, { release = key } } do
      script[#script + 1] = step
    end
  end
  table.move({ { wait = 3 }, { peek = input, as = "released" } }, 1, 2, #script + 1, script)
  return script
end

describe("the emulator harness", function()
  for _, case in ipairs {
    { "spectrum", "sna", 256, 192 },
    { "spectrum", "tap", 256, 192 },
    { "spectrum", "128.sna", 256, 192 },
    { "bbc", "ssd", 320, 256 },
    { "amiga", "adf", 320, 256 },
    { "amiga", "exe", 320, 256 },
    { "cpc", "dsk", 320, 200 },
    { "msx1", "rom", 256, 192 },
    { "msx2", "rom", 256, 212 },
    { "msx1", "rom", 256, 192, backend = "openmsx" },
    { "msx2", "rom", 256, 212, backend = "openmsx" },
    { "sms", "sms", 256, 192 },
    { "gg", "gg", 160, 144 },
    { "gb", "gb", 160, 144 },
    { "gbc", "gbc", 160, 144 },
    { "c64", "prg", 320, 200 },
    { "nes", "nes", 256, 240 },
  } do
    local machine, extension, width, height = table.unpack(case)
    it(
      ("shows and controls a .%s on the %s in %s"):format(extension, machine, case.backend or "MAME"),
      function()
        local script = controls_script(require("spec.support.samples." .. machine).input)
        local run, sample = run_sample(machine, extension, { script = script, backend = case.backend })
        assert(canvas.compare(corners(sample, width, height), run.pictures.still))
        for _, key in ipairs(CONTROLS) do
          assert.not_equal(run.memory.idle, run.memory[key], key)
        end
        assert.equal(run.memory.idle, run.memory.released)
      end
    )
  end

  for _, extension in ipairs { "adf", "exe" } do
    it(("shows and controls a .%s on the amiga in FS-UAE"):format(extension), function()
      local sample = require("spec.support.samples.amiga")
      local function tinted(ink)
        return corners({ paper = sample.paper, ink = ink }, 320, 256)
      end
      local script = {
        { see = tinted(sample.ink) },
        { hold = "right" },
        { hold = "fire" },
        { see = tinted(0xCCAA33) },
        { release = "right" },
        { see = tinted(0xCCAA11) },
        { picture = "firing" },
      }
      local run = run_sample("amiga", extension, { backend = "fs-uae", script = script })
      assert(canvas.compare(tinted(0xCCAA11), run.picture))
    end)
  end

  it("counts VRAM writes that are too fast for an MSX1", function()
    assert.equal(0, run_sample("msx1", "rom", { backend = "openmsx" }).too_fast)
    local source = ' db "AB"\n dw again\n ds 12\nagain: out (98h),a\n out (98h),a\n jr again'
    local file = parts.file("fast.rom", parts.rom(16384, assemble.pasmo(source, { origin = 0x4000 }).bytes))
    assert.is_true(emulator.run({ machine = "msx1", backend = "openmsx", file = file }).too_fast > 100)
  end)

  it("gives the BBC banks of sideways RAM on request", function()
    local script = { { await = 0x71, value = 4, frames = 20 } }
    run_sample("bbc", "ssd", { model = "sideways", script = script })
    assert.error_matches(function()
      run_sample("bbc", "ssd", { script = script })
    end, "$71 never became 4")
  end)

  it("refuses files that the real machine would not start", function()
    for _, case in ipairs {
      { "spectrum", "tap", 9, "checksum" },
      { "amiga", "adf", 40, "does not boot" },
      { "cpc", "dsk", 0xA05, "header" },
      { "sms", "sms", 0x1000, "checksum" },
      { "gb", "gb", 0x134, "checksum" },
    } do
      local bytes = require("spec.support.samples." .. case[1]).files[case[2]]
      local file = parts.file("bad." .. case[2], parts.patch(bytes, case[3], "?"))
      assert.error_matches(function()
        emulator.run { machine = case[1], file = file }
      end, case[4])
    end
  end)
end)
