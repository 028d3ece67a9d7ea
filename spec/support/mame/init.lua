-- Starts MAME without a display, running one of the scripts in inside/.
local channel = require("spec.support.mame.channel")
local literal = require("spec.support.mame.literal")
local shell = require("spec.support.shell")

local mame = {}

local Process = {}
Process.__index = Process

local FLAGS =
  "-noreadconfig -noplugins -video none -sound none -nothrottle -skip_gameinfo -seconds_to_run 299"

local function executable()
  local path = shell.on_path("mame") or shell.on_path("/usr/games/mame")
  return assert(path, "MAME is missing: install the package mame")
end

---`system` has `driver`, `roms` (names to bytes), `arguments` and `cpu`; the script is called with `plan`.
function mame.start(system, script, plan)
  local folder = shell.temp_dir()
  shell.mkdir(folder .. "/" .. system.driver)
  for name, bytes in pairs(system.roms) do
    shell.write(("%s/%s/%s"):format(folder, system.driver, name), bytes)
  end
  local boot = 'package.path = "./?.lua"\nrequire("spec.support.mame.inside.host").start(%q, %q, %s)'
  local argv =
    { "timeout", "-s", "KILL", "600", executable(), system.driver, table.unpack(system.arguments or {}) }
  for _, option in ipairs { "-rompath", "-cfg_directory", "-nvram_directory" } do
    table.move({ option, folder }, 1, 2, #argv + 1, argv)
  end
  argv[#argv + 1] = "-autoboot_script"
  argv[#argv + 1] =
    shell.write(folder .. "/boot.lua", boot:format(script, system.cpu or ":maincpu", literal(plan)))
  local replies, log = folder .. "/replies", folder .. "/log"
  shell.check { "mkfifo", replies }
  local command = "SDL_VIDEODRIVER=dummy exec %s %s 3>%s >%s 2>&1"
  command = command:format(shell.join(argv), FLAGS, shell.quote(replies), shell.quote(log))
  local requests = assert(io.popen(command, "w"))
  return setmetatable({ requests = requests, replies = assert(io.open(replies, "rb")), log = log }, Process)
end

function Process:close()
  if self.requests then
    self.requests:close()
    self.replies:close()
    self.requests = nil
  end
end

---The script's next message. If it failed, or MAME ended, this closes the process and raises.
function Process:receive()
  local reply = channel.receive(self.replies)
  if not reply or reply.error then
    self:close()
    error(reply and reply.error or "MAME ended early:\n" .. shell.read(self.log), 0)
  end
  return reply
end

function Process:ask(request)
  channel.send(assert(self.requests, "MAME has ended"), request)
  return self:receive()
end

return mame
