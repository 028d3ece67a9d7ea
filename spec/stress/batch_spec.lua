-- Whatever befalls a batch, each output is the old file or the whole new one, and the next run leaves no litter.
local command = require("spec.support.command")
local lfs = require("lfs")
local shell = require("spec.support.shell")

local COUNT = 300

describe("a large batch", function()
  local folder, names, old, new

  local function read_all(output)
    local found = {}
    for _, name in ipairs(names) do
      found[name] = shell.read(("%s/%s/%s"):format(folder, output, name))
    end
    return found
  end

  -- Returns how many of the outputs are new.
  local function assert_old_or_new(output)
    local count = 0
    for name, bytes in pairs(read_all(output)) do
      assert(bytes == old[name] or bytes == new[name], name .. " is neither old nor new")
      count = count + (bytes == new[name] and 1 or 0)
    end
    return count
  end

  local function script(text)
    local functions = 'convert() { "$COMMAND" convert art -q -t "$@"; }\n'
    return shell.run(functions .. text, { cwd = folder, env = { COMMAND = command.path }, timeout = 60 })
  end

  setup(function()
    local art, pictures = {}, { "fish", "rocket", "saucer" }
    names = {}
    for index = 1, COUNT do
      names[index] = ("s%03d.asm"):format(index)
      art[("art/s%03d.png"):format(index)] =
        shell.read(("examples/art/%s.png"):format(pictures[index % 3 + 1]))
    end
    folder = command.folder(art)
    assert.equal(0, (script("convert spectrum -o old && convert amiga -o new")))
    old, new = read_all("old"), read_all("new")
  end)

  it("gives what its files give one by one, with any number of cores", function()
    assert.equal(0, (script('taskset -c 0 "$COMMAND" convert art -q -t amiga -o one_core')))
    assert.equal(COUNT, assert_old_or_new("one_core"))
    for _, index in ipairs { 1, 128, 129, 200, COUNT } do
      local sprite = require("phaseshift").load(("%s/art/s%03d.png"):format(folder, index))
      assert.equal(require("phaseshift").bank(sprite, { target = "amiga" }):assembly(), new[names[index]])
    end
  end)

  it("survives being killed part of the way", function()
    shell.write(
      folder .. "/killed.lua",
      [[require("phaseshift").convert { source = "art", target = "amiga", output = "killed", progress = function(done)
          if done == tonumber(arg[1]) then os.execute("kill -9 $PPID") end
        end }]]
    )
    local partial = false
    for _, at in ipairs { 20, 90, 170, 250 } do
      assert.equal(
        137,
        (script(('rm -rf killed && cp -r old killed && "$COMMAND" run killed.lua %d; exit $?'):format(at)))
      )
      local count = assert_old_or_new("killed")
      partial = partial or count > 0 and count < COUNT
    end
    assert.is_true(partial)
    assert.equal(0, (script([[sh -c 'echo half >killed/.phaseshift-$$-7.tmp' && convert amiga -o killed]])))
    assert.same(names, command.tree(folder .. "/killed"))
    assert.equal(COUNT, assert_old_or_new("killed"))
  end)

  it("leaves alone the temporary file of a run that is still going", function()
    assert.equal(0, (script("mkdir live && touch live/.phaseshift-$$-7.tmp && convert amiga -o live")))
    assert.equal(COUNT + 1, #command.tree(folder .. "/live"))
  end)

  it("shares a folder with another batch", function()
    for _ = 1, 3 do
      assert.equal(
        0,
        (script("rm -rf both; convert spectrum -o both/deep & convert amiga -o both/deep && wait $!"))
      )
      assert_old_or_new("both/deep")
      assert.same(names, command.tree(folder .. "/both/deep"))
    end
  end)

  local can_mount = shell.run { "unshare", "-rm", "mount", "-t", "tmpfs", "none", shell.temp_dir() } == 0
  local where_mounts_are_allowed = can_mount and it or pending
  where_mounts_are_allowed("reports a full disk, and keeps every file", function()
    lfs.mkdir(folder .. "/disk")
    local _, status, errors = script([[
      unshare -rm sh -c 'mount -t tmpfs -o size=$(($(du -sk old | cut -f1) + 200))k none disk && cp old/* disk &&
        { "$COMMAND" convert art -q -t amiga -o disk; echo $?; cp -r disk full; }']])
    assert.equal("1\n", status)
    assert.matches("cannot write it: No space left on device", errors)
    assert.is_true(assert_old_or_new("full") < COUNT)
    assert.same(names, command.tree(folder .. "/full"))
  end)
end)
