-- `--format c`, judged by what a C compiler makes of it.
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local toolchains = require("spec.support.toolchains")
local variants = require("spec.support.variants")

local STRICT = "gcc -std=c99 -Wall -Wextra -Wpedantic -Werror"
local CROSS = { z80 = "sdcc -mz80 --Werror -c", sm83 = "sdcc -msm83 --Werror -c", mos6502 = "cc65 -W error" }

local function run(folder, body)
  shell.write(
    folder .. "/main.c",
    ('#include <stdio.h>\n#include "art.h"\nint main(void) {\n%s\n}\n'):format(body)
  )
  return (shell.check(STRICT .. " -o main main.c art.c && ./main", { cwd = folder }))
end

describe("C arrays", function()
  for _, cpu in ipairs(toolchains.cpus) do
    local seen = {}
    for _, variant in ipairs(variants.of(cpu)) do
      if not seen[variant.machine.description] then
        seen[variant.machine.description] = true
        it("hold what each label does on " .. variant.machine.description, function()
          local folder, reference = shell.temp_dir(), select(2, toolchains.of(cpu))
          local function convert(output, assembler)
            local options = {
              target = variant.target,
              mode = variant.mode,
              source = variants.art(),
              frame = variants.frame,
            }
            options.output, options.assembler = folder .. output, assembler
            assert(phaseshift.convert(options))
            return shell.read(options.output)
          end
          local program = reference:include({ convert("/art.s", reference.name) }, { before = "the_start:" })
          convert("/art.c")
          local body, expected = {}, {}
          for name, size in shell.read(folder .. "/art.h"):gmatch("extern const uint8_t ([%w_]+)%[(%d+)%]") do
            local offset = program.symbols[name] - program.symbols.the_start
            expected[#expected + 1] = program.bytes:sub(offset + 1, offset + size)
            body[#body + 1] = ("fwrite(%s, 1, sizeof %s, stdout);"):format(name, name)
          end
          assert.is_true(#expected >= 3)
          assert.equal(table.concat(expected), run(folder, table.concat(body, "\n")))
          if CROSS[cpu] and not seen[variant.machine.kind] then
            seen[variant.machine.kind] = true
            shell.check(CROSS[cpu] .. " art.c", { cwd = folder })
          end
        end)
      end
    end
  end

  it("reach phases through typed tables, shared ones too", function()
    local folder = command.folder { ["blink.rows"] = "1.\n.1\n1.\n" }
    command.check(
      { "convert", "blink.rows", "--frame", "2x1", "--share", "-t", "spectrum", "-o", "art.c" },
      { cwd = folder }
    )
    local body = [[const uint8_t *const *phases = blink_frames[2];
      printf("%d %d %d %d", blink_frame_count, phases[3][1], blink_frames[1][0][1], phases[3] == blink_0_phase_3);]]
    assert.equal("3 16 64 1", run(folder, body))
  end)

  it("hold tags, durations and signed offsets", function()
    local sprite = assert(phaseshift.load(variants.art() .. "/walk.rows", { frame = variants.frame }))
    sprite.durations, sprite.offsets = { 100, 300 }, { { x = -3, y = 2 }, { x = 0, y = -1 } }
    sprite.tags = { { name = "go */ left", first = 0, last = 1, direction = "reverse", repeats = 0 } }
    local bank, folder = assert(phaseshift.bank(sprite, { target = "spectrum" })), shell.temp_dir()
    local document = require("phaseshift.formats.c").open(bank.job, folder .. "/art.c")
    document:add(bank)
    for _, content in ipairs(document:close()) do
      shell.write(content.path, content.data)
    end
    local body = [[printf("%d %d %d %d", walk_tag_go_left_length, walk_tag_go_left_frames[0],
      walk_tag_go_left_durations[0], walk_offsets[0]);]]
    assert.equal("2 1 300 -3", run(folder, body))
  end)

  it("go in pairs to a folder, whatever the files are called", function()
    local folder = command.folder { ['art/a "b".rows'] = "1.\n" }
    command.check({ "convert", "art", "-t", "spectrum", "--format", "c", "-o", "out" }, { cwd = folder })
    assert.same({ 'a "b".c', 'a "b".h' }, command.tree(folder .. "/out"))
    shell.check(STRICT .. " -c out/*.c", { cwd = folder })
  end)

  for words, message in pairs {
    ["-t bbc --draw table -o x.c"] = "ends in .s",
    ["-t bbc --draw table --format c --assembler acme -o x.s"] = "whose assembler is ca65",
    ["-t amiga --draw table --format c -o x.s"] = "no C entries",
    ["-t bbc --assembler ca65 -o x.c"] = "--assembler has no meaning",
    ["-t bbc --format c -o x.h"] = "the header goes beside it",
  } do
    it("are refused with " .. words, function()
      local folder = command.folder { ["a.rows"] = "1.\n" }
      local status, _, stderr =
        shell.run(shell.quote(command.path) .. " convert a.rows " .. words, { cwd = folder })
      assert.equal(2, status)
      assert.matches(message, stderr, 1, true)
      assert.same({ "a.rows" }, command.tree(folder))
    end)
  end
end)
