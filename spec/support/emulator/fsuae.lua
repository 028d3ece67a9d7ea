-- The FS-UAE backend: a cycle-exact A500 that boots AROS. It has no scripting, so this watches and types on a
-- virtual X display, and its waits are in real time.
local canvas = require("spec.support.canvas")
local shell = require("spec.support.shell")

local KEYS = { left = "Left", right = "Right", up = "Up", down = "Down", fire = "space", mouse = "m" }
local PATIENCE_SECONDS = 90

-- Lasts until its standard input closes, which also happens if the spec dies.
local SESSION = [[
Xvfb -displayfd 3 -nolisten tcp -screen 0 752x572x24 -fbdir . 3>display </dev/null &
server=$!
while [ ! -s display ] && kill -0 $server; do sleep 0.1; done
DISPLAY=:$(cat display) ALSOFT_DRIVERS=null SDL_AUDIODRIVER=dummy HOME=$PWD fs-uae --base_dir="$PWD" \
  --amiga_model=A500 --kickstart_file=internal --floppy_drive_speed=0 --warp_mode=1 --joystick_port_1=keyboard \
  --window_width=752 --window_height=572 --zoom=full --texture_filter=nearest --notification_duration=0 \
  --keyboard_key_space=action_joy_1_fire_button --keyboard_key_m=action_joy_0_fire_button "$@" </dev/null &
emulator=$!
cat >/dev/null
kill -9 $emulator
kill $server
wait
]]

local function medium(job, folder)
  if job.extension == "adf" then
    return "--floppy_drive_0=" .. shell.write(folder .. "/disk.adf", job.bytes)
  end
  shell.write(folder .. "/drive/program", job.bytes)
  shell.write(folder .. "/drive/S/startup-sequence", "program\n")
  return "--hard_drive_0=" .. folder .. "/drive"
end

local function sleep(seconds)
  shell.check { "sleep", ("%.2f"):format(seconds) }
end

-- Xvfb keeps its screen in a file, after an XWD header and a table of colours.
local function grab(folder)
  local dump = shell.read(folder .. "/Xvfb_screen0")
  local header_size, width, colours = (">I4"):unpack(dump), (">I4"):unpack(dump, 17), (">I4"):unpack(dump, 77)
  return { pixels = dump:sub(header_size + colours * 12 + 1), width = width }
end

local function await(folder, wanted, to_picture)
  local deadline, screen, seen, problem = os.time() + PATIENCE_SECONDS, nil, false, "FS-UAE showed nothing"
  while not seen do
    if os.time() > deadline then
      error(("the awaited picture never came: %s\n%s"):format(problem, shell.read(folder .. "/log")), 0)
    end
    sleep(0.25)
    local latest = shell.exists(folder .. "/Xvfb_screen0")
      and #shell.read(folder .. "/display") > 0
      and grab(folder)
    if latest and latest.pixels ~= (screen and screen.pixels) then
      screen = latest
      if type(wanted) == "function" then
        seen, problem = wanted(to_picture(screen))
      else
        seen, problem = canvas.compare(wanted, to_picture(screen))
      end
    end
  end
end

return function(_, job, to_picture)
  for _, program in ipairs { "fs-uae", "Xvfb", "xdotool" } do
    assert(shell.on_path(program), program .. " is missing")
  end
  local folder = shell.temp_dir()
  local command = shell.join { "sh", "-c", SESSION, "session", medium(job, folder) }
  command = ("cd %s && exec %s >log 2>&1"):format(shell.quote(folder), command)
  local _ <close> = assert(io.popen(command, "w"))
  local reply = { pictures = {}, memory = {} }
  for _, step in ipairs(job.script) do
    if step.see then
      await(folder, step.see, to_picture)
    elseif step.wait then
      sleep(step.wait / 50)
    elseif step.picture then
      table.insert(reply.pictures, grab(folder))
    else
      local key = assert(KEYS[step.hold or step.release], "FS-UAE cannot take this step")
      local env = { DISPLAY = ":" .. shell.read(folder .. "/display"):match("%d+") }
      shell.check(
        { "xdotool", "mousemove", "751", "571", step.hold and "keydown" or "keyup", key },
        { env = env }
      )
    end
  end
  return reply
end
