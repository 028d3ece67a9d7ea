-- The assembled bytes must equal those of the reference files, which are read in place.
local assemble = require("spec.support.assemble")
local command = require("spec.support.command")
local shell = require("spec.support.shell")

local ASSEMBLERS = { spectrum = assemble.pasmo, bbc = assemble.acme, amiga = assemble.gas }

local function assets(target, file, name)
  local program = ASSEMBLERS[target](shell.read(file), { origin = 0x4000 })
  local first, after = program.symbols[name .. "_assets_begin"], program.symbols[name .. "_assets_end"]
  return program.bytes:sub(first - 0x4000 + 1, after - 0x4000), program.symbols
end

for target, size in pairs { spectrum = 784, bbc = 784, amiga = 2176 } do
  describe(target .. " assembly", function()
    for _, name in ipairs { "ball", "ship", "walker" } do
      local golden = ("../shared/golden/%s.%s.inc"):format(name, target)
      local spec = shell.exists(golden) and it or pending
      spec("equals the reference for " .. name, function()
        local output = shell.temp_dir() .. "/phases.inc"
        command.check {
          "convert",
          "../shared/bench-art/" .. name .. ".json",
          "--system",
          target,
          "--output",
          output,
          "--prefix",
          name,
        }
        local made, symbols = assets(target, output, name)
        local expected, expected_symbols = assets(target, golden, name)
        assert.equal(size, #made)
        assert.equal(expected, made)
        for label, address in pairs(expected_symbols) do
          assert.equal(address, label:find(name, 1, true) and symbols[label] or address)
        end
      end)
    end

    it("holds the bytes of --format bin, with a table for each frame", function()
      local folder = shell.temp_dir()
      local function convert(output)
        return command.check {
          "convert",
          "examples/art/fish.png",
          "--frame",
          "10x13",
          "-t",
          target,
          "-o",
          folder .. output,
        }
      end
      local summary = convert("/fish.asm")
      convert("/fish.bin")
      local bytes, symbols = assets(target, folder .. "/fish.asm", "fish")
      local pointer = target == "amiga" and ">I4" or "<I2"
      local data = {}
      for frame = 0, symbols.fish_frame_count - 1 do
        local table_at = pointer:unpack(bytes, symbols.fish_frames - 0x4000 + frame * pointer:packsize() + 1)
        assert.equal(symbols["fish_" .. frame .. "_phase_table"], table_at)
        local phase_at = pointer:unpack(bytes, table_at - 0x4000 + 1)
        data[frame + 1] =
          bytes:sub(phase_at - 0x4000 + 1, symbols["fish_" .. frame .. "_assets_end"] - 0x4000)
      end
      assert.equal(2, #data)
      assert.equal(shell.read(folder .. "/fish.bin"), table.concat(data))
      assert.equal(#bytes, tonumber((summary:match("([%d,]+) bytes"):gsub(",", ""))))
    end)

    it("assembles whatever the files are called", function()
      local files = {}
      for _, name in ipairs {
        "1up",
        "big ship",
        "ä",
        "ö",
        "a",
        "hl",
        "ld",
        "d0",
        "mask",
        "ps_init",
        "it's\n;$(x)",
        "-",
      } do
        files[name .. ".rows"] = ".1"
      end
      local output = shell.temp_dir() .. "/all.asm"
      command.check { "convert", command.folder(files), "-t", target, "-o", output }
      local _, symbols = assets(target, output, "big_ship")
      for _, label in ipairs { "sprite_1up", "xc3a4", "xc3b6", "a", "hl", "sprite_ps_init", "it_s_x_" } do
        assert.is_number(symbols[label .. "_phase_table"], label)
      end
    end)
  end)
end
