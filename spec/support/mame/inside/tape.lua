-- Gives the Spectrum ROM's LD-BYTES the next tape block at once. The patched ROM asks through port FFFFh.
local host = require("spec.support.mame.inside.host")

return function(service)
  local state, played = host.state, 0
  host.on_write(0xFFFF, 0xFFFF, function(_, flag)
    played = played + 1
    local block = assert(service.blocks[played], "the loader read past the end of the tape")
    local matches = block.flag == flag and #block.data == state.DE.value
    if matches then
      host.poke(state.IX.value, block.data)
      state.IX.value, state.DE.value = state.IX.value + #block.data & 0xFFFF, 0
    end
    state.AF.value = matches and 1 or 0
    host.loaded = matches and played == #service.blocks
  end, host.cpu.spaces.io)
end
