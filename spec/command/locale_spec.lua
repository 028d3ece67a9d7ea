local command = require("spec.support.command")
local shell = require("spec.support.shell")

it("a script's locale changes no output", function()
  local folder = command.folder {
    ["art/BIRD.GIF"] = shell.read("examples/art/seagull.gif"),
    ["art/fish.rows"] = "1.0",
    ["build.lua"] = [[
      assert(os.setlocale(arg[1]))
      local phaseshift, out = require("phaseshift"), "out/" .. arg[1]
      assert(phaseshift.preview { source = "art", target = "cpc", output = out .. "/sheet.png" })
      assert(phaseshift.convert {
        source = "art", target = "cpc", output = out .. "/ALL.BIN", per_frame = "0.5",
      })
    ]],
  }
  -- Turkish has a decimal comma, and does not pair I with i.
  shell.check { "localedef", "-i", "tr_TR", "-f", "ISO-8859-9", folder .. "/tr_TR" }
  for _, locale in ipairs { "C", "tr_TR" } do
    command.check({ "run", "build.lua", locale }, { cwd = folder, env = { LOCPATH = folder } })
  end
  shell.check("diff -r out/C out/tr_TR", { cwd = folder })
end)
