-- What the compiled kinds must do on any machine of spec.compile.machines. `spec` holds busted's functions.
local program = require("spec.support.program")
local renderer = require("phaseshift.renderer")
local rig = require("spec.machines.bbc.rig")
local rows = require("spec.support.rows")
local sweep = require("spec.support.sweep")

local contract = {}

local KINDS = { "compact", "align2", "align4", "fast" }
local OFFSETS = { { x = 0, y = 0 }, { x = -5, y = 300 }, { x = 259, y = -2 } }
local EDGE_ALLOWANCE = 150

local function random(width, height, density, seed)
  return rows.random { width = width, height = height, density = density, seed = seed or width * 100 + height }
end

-- A few pixels with empty rows, bands and columns between them.
local function sparse(width, height)
  local art, choose = {}, rows.generator(width)
  for y = 1, height do
    local x = y % 19 == 11 and choose(width)
    art[y] = x and ("."):rep(x) .. choose(2) .. ("."):rep(width - x - 1) or ("."):rep(width)
  end
  return art
end

local function frames_of(width, height)
  return {
    random(width, height, "noise", 1),
    random(width, height, "pixel"),
    random(width, height, "noise", 2),
  }
end

local function load_sheet(machine, options, frames, offsets)
  local sheet = program.sheet(frames)
  sheet.offsets = offsets
  local plan = machine.plan(options, { { name = "ship", sprite = sheet } })
  return machine.load(plan), plan
end

-- Takes a frame's offset off the positions, so that the art lands on them.
local function undo_offset(options, offset)
  for _, routine in ipairs { "draw", "restore" } do
    local call = options[routine]
    options[routine] = function(x, y)
      return call(x - offset.x, y - offset.y)
    end
  end
  return options
end

-- A call of `routine` at each position where the art is whole.
local function whole_calls(options, routine)
  local window, calls = options.window, {}
  for y = window.y, window.y + window.height - #options.art do
    for x = window.x, window.x + window.width - #options.art[1] do
      calls[#calls + 1] = options[routine](x, y)
    end
  end
  return calls
end

local function screen_writes(machine, result)
  local written = {}
  for index, address in ipairs(result.addresses) do
    local offset = address - machine.screen
    written[offset] = offset >= 0 and offset < machine.screen_size and result.values[index] or nil
  end
  return written
end

local function poke_noise(built, address, size)
  local choose, bytes = rows.generator(9), {}
  for index = 1, size do
    bytes[index] = string.char(choose(256))
  end
  built.core:poke(address, table.concat(bytes))
  return table.concat(bytes)
end

function contract.pixels(machine, spec)
  local function sweeps(options, art, nth)
    spec.assert.is_true(sweep.draw(rig.thinned(machine.single(options, art), nth or 5)) > 100)
  end

  for _, kind in ipairs(KINDS) do
    spec.it(kind .. " draws noise all over the screen and across its edges", function()
      sweeps({ draw = kind }, random(16, 16), (kind == "compact" or kind == "fast") and 1 or 3)
    end)

    spec.it(kind .. " draws each density, in a window", function()
      for index, density in ipairs(rows.densities) do
        local width, height = table.unpack(({ { 9, 9 }, { 16, 7 }, { 1, 1 }, { 7, 16 } })[index])
        sweeps({ draw = kind, clip = machine.window }, random(width, height, density), 3)
      end
    end)

    spec.it(kind .. " draws large and sparse art in few phases", function()
      sweeps({ draw = kind, phases = 1 }, random(33, 40), 7)
      sweeps({ draw = kind, phases = 2 }, sparse(250, 90), 7)
    end)
  end

  spec.it("draws art as wide as the screen, and art that is larger than the window", function()
    sweeps({ draw = "align4", phases = 1 }, random(256, 5), 7)
    sweeps({ draw = "fast", clip = machine.window }, random(machine.window.width + 1, 3))
  end)

  for index, blend in ipairs { "stamp", "xor", "or" } do
    spec.it("blends by " .. blend, function()
      sweeps({ draw = KINDS[index], blend = blend, clip = machine.window }, random(19, 10))
      sweeps({ draw = "fast", blend = blend, clip = machine.window }, random(3, 9))
    end)
  end

  spec.it("picks a frame by its number, and adds its offset", function()
    local frames = frames_of(16, 5)
    for _, kind in ipairs { "compact", "fast" } do
      local built = load_sheet(machine, { draw = kind, clip = machine.window }, frames, OFFSETS)
      for index, offset in ipairs(OFFSETS) do
        sweep.draw(
          rig.thinned(undo_offset(machine.sweep(built, "ship", frames[index], index - 1), offset), 5)
        )
      end
    end
  end)

  spec.it("draws on a second screen", function()
    local art, second = random(16, 16), machine.screen == 0x4000 and 0xC000 or machine.spare
    for _, kind in ipairs { "compact", "fast" } do
      local _, built = machine.single({ draw = kind, phases = 4 }, art)
      machine.point(built, "ps_set_screen", second)
      sweep.draw(rig.thinned(machine.sweep(built, "ship", art, nil, second), 5))
    end
  end)

  spec.it("is caught if a routine is wrong", function()
    local art = random(16, 16)
    local plan = machine.plan({ draw = "compact" }, { { name = "ship", art = art } })
    plan.edit = program.fault("(jm?p ship_code_)3\n", "%14\n")
    spec.assert.error_matches(function()
      sweep.draw(machine.sweep(machine.load(plan), "ship", art))
    end, "is pen")
  end)
end

function contract.erase(machine, spec)
  for index, kind in ipairs(KINDS) do
    spec.it(("erases as %s just the bytes that were drawn"):format(kind), function()
      local art = ({ random(16, 16, "pixel"), sparse(70, 40), random(21, 13), random(16, 16) })[index]
      local arts = { art, index == 1 and random(72, 45, "solid") or nil }
      for _, each in ipairs(arts) do
        local given =
          { draw = "compact", erase = kind, clip = machine.window, phases = each == art and 8 or 1 }
        local options, built = machine.single(given, each)
        local clean = poke_noise(built, machine.spare, machine.screen_size)
        machine.point(built, "ps_set_background", machine.spare)
        local draws, erases = whole_calls(options, "draw"), whole_calls(options, "restore")
        local calls = {}
        for position = 1, #draws, #draws // 150 * 2 + 1 do
          table.move({ draws[position], erases[position] }, 1, 2, #calls + 1, calls)
        end
        local results = built.core:run(calls)
        for call = 1, #results, 2 do
          local wanted = screen_writes(machine, results[call])
          spec.assert.is_truthy(next(wanted))
          for offset in pairs(wanted) do
            wanted[offset] = clean:byte(offset + 1)
          end
          spec.assert.same(wanted, screen_writes(machine, results[call + 1]))
        end
      end
    end)
  end

  spec.it("erases across the edges, and with offsets", function()
    local frames = frames_of(16, 5)
    local built =
      load_sheet(machine, { draw = "compact", erase = "align2", clip = machine.window }, frames, OFFSETS)
    machine.point(built, "ps_set_background", machine.spare)
    for index, offset in ipairs(OFFSETS) do
      local options =
        rig.thinned(undo_offset(machine.sweep(built, "ship", frames[index], index - 1), offset), 5)
      local positions = options.positions
      options.positions = {} -- only paints the background
      sweep.restore(options)
      built.core:poke(machine.spare, built.core:peek(machine.screen, machine.screen_size))
      options.positions = positions
      sweep.restore(options)
    end
  end)
end

function contract.costs(machine, spec)
  local function check(built, frames, offsets)
    local bank, total, count, worst = built.banks.ship, 0, 0, 0
    for index, art in ipairs(frames) do
      local options = machine.sweep(built, "ship", art, index - 1)
      undo_offset(options, offsets and offsets[index] or OFFSETS[1])
      for _, result in ipairs(built.core:run(whole_calls(options, "draw"))) do
        total, count, worst = total + result.cycles, count + 1, math.max(worst, result.cycles)
      end
    end
    local origin = built.origin + #built.bytes - bank.size
    spec.assert.same(
      { mean = total / count, worst = worst },
      renderer.of(bank.job, bank.draw).cost(bank, origin)
    )
  end

  for index, kind in ipairs(KINDS) do
    spec.it(("predicts the bytes and cycles of %s"):format(kind), function()
      local art = index % 3 == 1 and random(16, 16) or random(16 + index, 9 * index)
      for row = 1, index * 2 - 2 do
        art[row] = ("."):rep(#art[row])
      end
      local given =
        { draw = kind, erase = KINDS[5 - index], clip = machine.window, phases = index % 3 == 1 and 4 or 2 }
      check(select(2, machine.single(given, art)), { art })
      program.check_sizes(machine.plan(given, { { name = "ship", art = art } }))
    end)
  end

  spec.it("predicts them for frames, with offsets and without", function()
    for _, case in ipairs { { "compact", 9, 16 }, { "fast", 16, 3, OFFSETS } } do
      local frames, offsets = frames_of(case[2], case[3]), case[4]
      local window = { x = 0, y = 0, width = 32, height = 30 }
      local built, plan =
        load_sheet(machine, { draw = case[1], erase = "compact", clip = window }, frames, offsets)
      check(built, frames, offsets)
      program.check_sizes(plan)
    end
  end)

  spec.it("predicts them for many frames, and draws the last", function()
    local frames, window = {}, { x = 8, y = 7, width = 8, height = 3 }
    for index = 1, 150 do
      frames[index] = random(7, 2, "noise", index)
    end
    local built, plan = load_sheet(machine, { draw = "compact", clip = window, phases = 1 }, frames)
    check(built, frames)
    program.check_sizes(plan)
    sweep.draw(rig.thinned(machine.sweep(built, "ship", frames[150], 149), 5))
  end)

  spec.it("adds little to the table renderer's time across an edge", function()
    local window = machine.window
    local right, bottom = window.x + window.width, window.y + window.height
    local edges =
      { { window.x - 3, 50 }, { right - 5, 50 }, { right - 30, window.y - 1 }, { right - 30, bottom - 1 } }
    local function times(kind, frames, offsets)
      local built = load_sheet(machine, { draw = kind, clip = window, phases = 1 }, frames, offsets)
      local options, calls = machine.sweep(built, "ship", frames[1], 0), {}
      undo_offset(options, offsets and offsets[1] or OFFSETS[1])
      for index, edge in ipairs(edges) do
        calls[index] = options.draw(edge[1], edge[2])
      end
      return built.core:run(calls)
    end
    local cases = {
      { width = 16, height = 16, frames = 1 },
      { width = 20, height = 16, frames = 3 },
      { width = 16, height = 2, frames = 90 },
      { width = 9, height = 9, frames = 2, offsets = { OFFSETS[2], OFFSETS[3] } },
    }
    for _, case in ipairs(cases) do
      local frames = {}
      for index = 1, case.frames do
        frames[index] = random(case.width, case.height)
      end
      local plain = times("table", frames, case.offsets)
      for index, result in ipairs(times("align2", frames, case.offsets)) do
        local extra = result.cycles - plain[index].cycles
        spec.assert.is_true(
          extra <= EDGE_ALLOWANCE,
          ("%d cycles more with %d frames"):format(extra, case.frames)
        )
      end
    end
  end)
end

return contract
