local assemble = require("spec.support.assemble")
local cjson = require("cjson")
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local rows = require("spec.support.rows")
local shell = require("spec.support.shell")

describe("a budget", function()
  local folder
  setup(function()
    local files = {}
    for index, name in ipairs { "ship", "shot", "rock" } do
      local art = rows.random { width = 16, height = 4 * index, pens = 2, density = "noise", seed = index }
      files["art/" .. name .. ".rows"] = table.concat(art, "\n") .. "\n"
    end
    folder = command.folder(files)
  end)

  local function run(line)
    local words = {}
    for word in line:gmatch("%S+") do
      words[#words + 1] = word
    end
    return command.run(words, { cwd = folder })
  end

  local function convert(changes)
    local options =
      { source = folder .. "/art", output = folder .. "/out.asm", target = "spectrum", draw = "auto" }
    for name, value in pairs(changes) do
      options[name] = value or nil
    end
    local report, message = phaseshift.convert(options)
    local kinds = {}
    for _, sprite in ipairs(report and report.sprites or {}) do
      kinds[sprite.label] = sprite.draw
    end
    return report, report and kinds or message
  end

  local function assembled(runtime, origin, tool)
    local text = assert(phaseshift.runtime(runtime)).text .. shell.read(folder .. "/out.asm")
    return #assemble[tool or "pasmo"](text, { origin = origin }).bytes
  end

  it("counts what is assembled, to the byte, on every CPU", function()
    for _, case in ipairs {
      { "spectrum", "pasmo", "pasmo" },
      { "cpc", "pasmo", "pasmo" },
      { "next", "pasmo", "pasmo" },
      { "sms", "pasmo", "pasmo" },
      { "msx1", "pasmo", "pasmo" },
      { "bbc", "acme", "acme" },
      { "c64", "acme", "acme" },
      { "nes", "acme", "acme" },
      { "amiga", "gas", "gas" },
      { "gb", "sdas", "sdasgb" },
    } do
      local report, why = convert { target = case[1], assembler = case[2], budget = 14000, origin = 0x2010 }
      assert(report, why)
      local size = assembled({ target = case[1], assembler = case[2], draw = "auto" }, 0x2010, case[3])
      assert.equal(size, report.budget.size, case[1])
      assert.is_true(size <= 14000)
    end
  end)

  it("allows for the worst padding when the origin is not given", function()
    local report = convert { budget = 9000 }
    local unpadded = report.budget.size - report.budget.padding
    local runtime = { target = "spectrum", draw = "auto" }
    local padding = assembled(runtime, 0x8000) - unpadded
    assert.equal(report.budget.size, assembled(runtime, 0x8000 + padding + 1))
  end)

  it("counts the runtime that --kinds and rules call for", function()
    local rules = { { match = "rock*", blend = "xor", behind = true }, { match = "shot*", draw = "stack" } }
    local report, kinds = convert { budget = 9000, kinds = "table", rules = rules, origin = 0x8000 }
    assert.same({ rock = "table", ship = "table", shot = "stack" }, kinds)
    local runtime =
      { target = "spectrum", draw = "auto,stack", kinds = "table", blend = "mask,xor", behind = true }
    assert.equal(report.budget.size, assembled(runtime, 0x8000))
  end)

  it("spends its bytes on the sprite that is drawn most", function()
    local _, kinds = convert { budget = 11000, per_frame = "shot=50,0" }
    assert.same({ rock = "stack", ship = "stack", shot = "align4" }, kinds)
    _, kinds = convert { budget = 11000, per_frame = 0, rules = { { match = "ship*", per_frame = 9 } } }
    assert.same({ rock = "stack", ship = "fast", shot = "stack" }, kinds)
  end)

  it("says by how much it is broken, and writes nothing", function()
    local least = convert({ budget = 9000, per_frame = 0 }).budget.size
    local status, _, errors = run("convert art -t spectrum --draw auto -o none --budget " .. least - 7)
    assert.equal(1, status)
    assert.matches("which is 7 bytes more than the budget [budget-bytes]", errors, 1, true)
    assert.is_false(shell.exists(folder .. "/none/ship.asm"))
    assert.equal(0, (run("convert art -t spectrum --draw auto -o some --budget " .. least)))
  end)

  it("in cycles takes the fewest bytes that meet it, or fails", function()
    local best = convert({ budget = 40000, cycle_budget = 70000 }).budget
    local _, message = convert { cycle_budget = best.worst - 3 }
    assert.matches("which is 3 cycles more than the budget [budget-cycles]", message, 1, true)
    local relaxed = convert({ cycle_budget = best.worst + 500 }).budget
    assert.is_true(relaxed.worst <= best.worst + 500 and relaxed.size < best.size)
    assert.is_nil((convert { cycle_budget = best.worst + 500, budget = relaxed.size - 1 }))
  end)

  it("is a plain limit on a fixed kind and on data alone", function()
    for _, changes in ipairs {
      { draw = "compact" },
      { draw = false },
      { draw = false, output = folder .. "/out.bin" },
    } do
      changes.budget = 40000
      local report = convert(changes)
      assert.equal(report.size + report.budget.runtime, report.budget.size)
      changes.budget = report.budget.size - 1
      assert.matches("1 byte more than the budget", select(2, convert(changes)), 1, true)
    end
  end)

  it("that is met changes neither the output nor the warnings", function()
    for _, target in ipairs { "gb", "spectrum" } do
      local results = {}
      for index, budget in ipairs { false, 40000 } do
        local source = { folder .. "/art", shell.write(folder .. "/inkless.rows", ".00.\n0000\n") }
        local report = assert(convert { source = source, target = target, draw = "table", budget = budget })
        results[index] = { shell.read(folder .. "/out.asm"), report.diagnostics }
      end
      assert.same(results[1], results[2])
      assert.is_true(target == "gb" or #results[1][2] == 1)
    end
  end)

  it("cannot pass the machine's memory", function()
    local _, message = convert { draw = false, budget = 99999, target = { base = "spectrum", memory = 1000 } }
    assert.matches("more than spectrum can address at once", message, 1, true)
  end)

  it("refuses options that cannot be meant", function()
    for line, words in pairs {
      ["--draw auto"] = "has no budget",
      ["--draw auto --budget 9K --per-frame shp=2"] = "ship",
      ["--draw auto --budget 9K --per-frame ship=-2"] = "takes numbers",
      ["--draw auto --budget 9K --kinds fats"] = "fast",
      ["--draw table --kinds table"] = "no effect without --draw auto",
      ["--cycle-budget 900"] = "no meaning",
      ["--budget 9K --bank-size 16K"] = "one address space",
    } do
      local status, _, errors = run("convert art -t spectrum -o bad.asm " .. line)
      assert.equal(2, status, line)
      assert.matches(words, errors, 1, true)
    end
  end)

  it("reports every kind as a table and as JSON", function()
    local status, text =
      run("convert art/ship.rows -t spectrum --draw compact --costs -o s.asm --report r.json")
    local report = cjson.decode(shell.read(folder .. "/r.json"))
    assert.same({ 0, 6, "memory contention" }, { status, #report.sprites[1].costs, report.timing.left_out })
    for _, cost in ipairs(report.sprites[1].costs) do
      local bank = phaseshift.bank(
        phaseshift.load(folder .. "/art/ship.rows"),
        { target = "spectrum", draw = cost.kind }
      )
      assert.same({ bank.size, 69888 // cost.worst }, { cost.size, cost.fit })
      local row = ("%s %d %.0f %d %d "):format(cost.kind, cost.size, cost.mean, cost.worst, cost.fit)
      assert.matches(
        (cost.kind == "compact" and "* " or "\n ") .. row,
        (text:gsub(",", ""):gsub(" +", " ")),
        1,
        true
      )
    end
    assert.matches("leave out memory contention", text, 1, true)
  end)

  it("works in a gallery and a preview", function()
    local options = { source = folder .. "/art", target = "spectrum", draw = "auto", budget = 11000 }
    options.output = folder .. "/gallery.sna"
    local report = assert(phaseshift.gallery(options))
    assert.is_number(report.symbols.ship_draw_slots)
    assert.is_true(report.budget.size <= 11000)
    assert.equal(0, (run("preview art -t spectrum --draw auto --budget 11000 -o p.html")))
    assert.matches('"kind": "align4"', shell.read(folder .. "/p.html"), 1, true)
  end)
end)
