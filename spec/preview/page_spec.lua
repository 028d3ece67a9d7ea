-- The page in headless Chromium, with a script added that uses it as a person would.
local cjson = require("cjson")
local command = require("spec.support.command")
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")

local ODD_NAME = "<img src=x onerror=document.title='ran'><!--<script>&amp;\"@DATA@"

local VISITOR = [[<script>
addEventListener("load", () => {
  const get = (id) => document.getElementById(id);
  const screen = get("screen"), rows = [...get("sprites").rows], edge = (screen.width - 256) / 2;
  const seen = { title: document.title, images: document.images.length, frames: [] };
  seen.rows = rows.map((row) => [...row.cells].map((cell) => cell.textContent));
  for (let now = 1e6; now < 1e6 + 4000; now += 1000) {
    animate(now);
    seen.frames.push(get("position").textContent.match(/frame (\d+)/)[1]);
  }
  get("play").click();
  rows[1].click();
  const box = screen.getBoundingClientRect(), scale = box.width / screen.width;
  screen.dispatchEvent(new PointerEvent("pointerdown",
    { buttons: 1, clientX: box.left + (edge + 4) * scale, clientY: box.top + (edge + 5) * scale }));
  screen.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
  seen.position = get("position").textContent;
  seen.pixels = [...screen.getContext("2d").getImageData(edge - 5, edge - 3, 16, 16).data];
  document.body.textContent = "SEEN" + encodeURIComponent(JSON.stringify(seen)) + "SEEN";
});
</script>]]

describe("the preview page", function()
  local seen, page

  setup(function()
    local folder = command.folder {
      ["art/" .. ODD_NAME .. ".rows"] = "1.",
      ["art/rocket.png"] = shell.read("examples/art/rocket.png"),
      ["art/seagull.gif"] = shell.read("examples/art/seagull.gif"),
    }
    command.check(
      { "preview", "art", "-t", "spectrum", "--draw", "compact", "-o", "page.html" },
      { cwd = folder }
    )
    page = shell.read(folder .. "/page.html")
    shell.write(folder .. "/visit.html", page .. VISITOR)
    local shown = shell.check(
      [[chromium --headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update \
        --disable-sync $([ "$(id -u)" = 0 ] && echo --no-sandbox) \
        --user-data-dir=profile --dump-dom "file://$PWD/visit.html"]],
      { cwd = folder, timeout = 120 }
    )
    seen = cjson.decode((shown:match("<body>SEEN(.-)SEEN"):gsub("%%(%x%x)", function(hex)
      return string.char(tonumber(hex, 16))
    end)))
  end)

  it("needs no other file", function()
    assert.is_nil(page:match('src="') or page:match("href=") or page:match("https?:"))
  end)

  it("keeps names as text", function()
    assert.same({ "phaseshift preview", 0 }, { seen.title, seen.images })
    assert.matches("art/" .. ODD_NAME .. ".rows", seen.rows[1][2], 1, true)
  end)

  it("gives each sprite's bytes and cycles", function()
    local bank =
      phaseshift.bank(phaseshift.load("examples/art/rocket.png"), { target = "spectrum", draw = "compact" })
    local size, cycles = seen.rows[2][6]:gsub(",", ""):match("compact: (%d+) bytes (%d+) ")
    assert.equal(bank.size, tonumber(size))
    assert.near(require("phaseshift.budget.costs").shown(bank)[1].mean, tonumber(cycles), 0.5)
  end)

  it("plays an animation", function()
    assert.same({ "1", "2", "3", "0" }, seen.frames)
  end)

  it("shows a sprite dragged over a corner, whole inside the screen and faint outside", function()
    assert.equal("X -5, Y -3, frame 0, phase 3", seen.position)
    local art = phaseshift.load("examples/art/rocket.png").frames[1]
    for y = 0, 15 do
      for x = 0, 15 do
        local shown, drawn = seen.pixels[(y * 16 + x) * 4 + 1], art:pixel(x, y)
        if drawn and x >= 5 and y >= 3 then
          assert.equal(drawn, shown)
        else
          assert.is_true(shown > 0 and shown < 128)
        end
      end
    end
  end)
end)
