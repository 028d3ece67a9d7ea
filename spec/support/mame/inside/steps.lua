-- Follows a script of steps, a frame at a time, and replies with the pictures and bytes that it took.
local host = require("spec.support.mame.inside.host")

local reply = { pictures = {}, memory = {} }
local actions = {}

local function wait_until(condition, frames, failure)
  for _ = 1, frames or 1500 do
    if condition() then
      return
    end
    coroutine.yield()
  end
  error(("%s (PC is $%X)"):format(failure, host.state.PC.value), 0)
end

function actions.wait(step)
  for _ = 1, step.wait do
    coroutine.yield()
  end
end

function actions.await(step)
  wait_until(function()
    return host.memory:read_u8(step.await) == step.value
  end, step.frames, ("the byte at $%X never became %d"):format(step.await, step.value))
end

function actions.reach(step)
  local reached = false
  host.on_read(step.reach, function()
    reached = true
  end)
  wait_until(function()
    return reached
  end, step.frames, "the program never started")
end

function actions.loaded(step)
  wait_until(function()
    return host.loaded
  end, step.frames, "the program never finished loading")
end

function actions.poke(step)
  host.poke(step.poke, step.bytes)
end

function actions.type(step)
  local keyboard = host.machine.natkeyboard
  keyboard.in_use = true
  keyboard:post(step.type)
  wait_until(function()
    return not keyboard.is_posting
  end, nil, "typing never ended")
  keyboard.in_use = false
end

local function press(key, value)
  local port = assert(host.machine.ioport.ports[key[1]], "no input port " .. key[1])
  local field = type(key[2]) == "string" and port.fields[key[2]] or port:field(key[2])
  field:set_value(value)
end

function actions.hold(step, plan)
  press(plan.keys[step.hold], 1)
end

function actions.release(step, plan)
  press(plan.keys[step.release], 0)
end

function actions.picture()
  local pixels, width = host.machine.screens:at(1):pixels()
  table.insert(reply.pictures, { pixels = pixels, width = width })
end

function actions.peek(step)
  reply.memory[step.as or step.peek] = host.peek(step.peek, step.size or 1)
end

local function follow(plan)
  for _, step in ipairs(plan.steps) do
    local known = false
    for name, action in pairs(actions) do
      if step[name] then
        known = true
        action(step, plan)
      end
    end
    assert(known, "unknown step")
  end
  host.finish(reply)
end

-- No byte is 0, on which a program might rely, or 1, which a script might be waiting for.
local function add_noise(span)
  local space = span.device and host.machine.devices[span.device].spaces[span.space] or host.memory
  for address = span[1], span[1] + span[2] - 1 do
    space:write_u8(address, 2 + address * 7919 % 251)
  end
end

return function(plan)
  for _, span in ipairs(plan.noise or {}) do
    add_noise(span)
  end
  if plan.service then
    require("spec.support.mame.inside." .. plan.service.name)(plan.service)
  end
  local resume = coroutine.wrap(follow)
  host.each_frame(function()
    resume(plan)
  end)
end
