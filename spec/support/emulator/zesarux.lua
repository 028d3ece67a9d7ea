-- The ZEsarUX backend. It only waits and takes pictures, which it reads from the emulator's raw video: the remote
-- protocol would open a port to the whole network.
local shell = require("spec.support.shell")

local WIDTH, HEIGHT, FRAMES_TO_A_PICTURE = 704, 608, 10
local PICTURE_SIZE = WIDTH * HEIGHT * 3

local COMMAND = table.concat({
  "zesarux --noconfigfile --vo null --ao null --machine TBBlue --tbblue-fast-boot-mode --realvideo",
  "--disable-autoframeskip --nosplash --nowelcomemessage --disable-all-first-aid --quickexit",
  "--stats-send-already-asked --stats-disable-check-updates --stats-disable-check-yesterday-users",
  "--exit-after 50 --vofile video --vofilefps 5 --snap program.nex >&2",
}, " ")

return function(_, job)
  local folder, frames, places = shell.temp_dir(), 0, {}
  for _, step in ipairs(job.script) do
    frames = frames + (step.wait or 0)
    if not step.wait then
      assert(step.picture, "ZEsarUX cannot take this step")
      places[#places + 1] = frames // FRAMES_TO_A_PICTURE * PICTURE_SIZE
    end
  end
  shell.write(folder .. "/program.nex", job.bytes)
  local size = places[#places] + PICTURE_SIZE
  local video, messages = shell.check(
    ("mkfifo video; %s & head -c %d video; kill -9 $!; wait"):format(COMMAND, size),
    { cwd = folder, timeout = 60, env = { HOME = folder } }
  )
  assert(#video == size, "ZEsarUX ended early: " .. messages)
  local reply = { pictures = {}, memory = {} }
  for index, place in ipairs(places) do
    local pixels = video:sub(place + 1, place + PICTURE_SIZE):gsub("...", "%0\0")
    reply.pictures[index] = { pixels = pixels, width = WIDTH }
  end
  return reply
end
