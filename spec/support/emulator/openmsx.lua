-- The openMSX backend. It loses VRAM writes that come too fast, as an MSX1 does, and counts them.
local canvas = require("spec.support.canvas")
local shell = require("spec.support.shell")

local PRELUDE = [[
set throttle off
set gamma 1.0
set minframeskip 0
set maxframeskip 0
set too_fast 0
proc count_too_fast {args} { incr ::too_fast }
proc fail {message} { puts stderr $message; exit 1 }
proc resume {} { if {[catch script message]} { fail $message } }
proc wait {frames} { for {} {$frames > 0} {incr frames -1} { after frame resume; yield } }
proc await {address value frames} {
  while {[peek $address] != $value} {
    if {[incr frames -1] < 0} { error [format {the byte at $%X never became %d} $address $value] }
    wait 1
  }
}
proc save {name bytes} { set file [open $name wb]; puts -nonewline $file $bytes; close $file }
proc start {} {
  if {$::started} return
  set ::started 1
  # Unthrottled, openMSX draws nothing.
  set ::speed 1000
  set ::throttle on
  set ::VDP.too_fast_vram_access_callback count_too_fast
  after frame resume
}
set started 0
after time 20 { if {!$started} { fail "the program never started" } }
]]

local function command(step, index, keys)
  local key = keys[step.hold or step.release]
  if key then
    local row = assert(key[1]:match("^:KEY(%d+)$"), "openMSX is played from the keyboard")
    return ("keymatrix%s %d %d"):format(step.hold and "down" or "up", row, key[2])
  elseif step.wait then
    return ("wait %d"):format(step.wait)
  elseif step.await then
    return ("await %d %d %d"):format(step.await, step.value, step.frames or 1500)
  elseif step.picture then
    return ("screenshot -raw ./%d.png"):format(index)
  end
  assert(step.peek, "openMSX cannot take this step")
  return ("save %d.bin [debug read_block memory %d %d]"):format(index, step.peek, step.size or 1)
end

return function(machine, job)
  local folder = shell.temp_dir()
  local lines =
    { PRELUDE, ("debug set_bp %d {} start"):format(machine.entry(job)), "coroutine script eval { yield" }
  for index, step in ipairs(job.script) do
    lines[#lines + 1] = command(step, index, job.keys)
  end
  lines[#lines + 1] = "save too_fast $::too_fast; exit }\n"
  shell.write(folder .. "/script.tcl", table.concat(lines, "\n"))
  shell.write(folder .. "/cartridge.rom", job.bytes)
  shell.check(
    ("exec openmsx -machine %s -cart cartridge.rom -command %s -script script.tcl"):format(
      machine.openmsx.name,
      shell.quote("set renderer SDL; set sound_driver null")
    ),
    {
      cwd = folder,
      timeout = 120,
      env = { HOME = folder, SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy" },
    }
  )
  local reply = { pictures = {}, memory = {}, too_fast = tonumber(shell.read(folder .. "/too_fast")) }
  for index, step in ipairs(job.script) do
    if step.picture then
      local pixels, width = canvas.read_png(("%s/%d.png"):format(folder, index))
      table.insert(reply.pictures, { pixels = pixels, width = width })
    elseif step.peek then
      reply.memory[step.as or step.peek] = shell.read(("%s/%d.bin"):format(folder, index))
    end
  end
  return reply
end
