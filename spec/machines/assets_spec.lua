-- The generated include that each machine's folder commits.
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

describe("make check-assets", function()
  for _, name in ipairs(phaseshift.targets()) do
    if phaseshift.target(name).gallery then
      it("finds the include of " .. name .. " fresh", function()
        shell.check { "make", "-s", "-C", "targets/" .. name, "check-assets" }
      end)
    end
  end

  it("rejects a stale include until make regenerate, and make builds the galleries", function()
    local copy = shell.temp_dir()
    shell.check { "cp", "-R", "targets", "examples", copy }
    local folder = copy .. "/targets/spectrum"
    local function make(goal)
      return shell.run(
        { "make", "-s", goal, "PHASESHIFT=" .. shell.absolute("build/phaseshift") },
        { cwd = folder }
      )
    end
    local art = copy .. "/examples/art/ghost.json"
    shell.write(art, (shell.read(art):gsub("0111", "0101", 1)))
    local status, output, errors = make("check-assets")
    assert.not_equal(0, status)
    assert.matches("ghost.inc", output .. errors, 1, true)
    assert.equal(0, (make("regenerate")))
    assert.equal(0, (make("check-assets")))
    assert.equal(0, (make("all")))
    assert.is_true(shell.exists(folder .. "/build/gallery.tap") and shell.exists(folder .. "/build/play.sna"))
  end)
end)
