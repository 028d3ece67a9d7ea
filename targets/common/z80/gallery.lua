-- The still and the playable gallery of any Z80 machine. Neither changes its own code.
--
-- The machine's program defines `gallery_ram` (`gallery.ram_size` bytes), sets up its screen, calls ps_init and jumps
-- to `gallery_run`. It supplies `gallery_wait`, which waits for the next frame, and for --play `gallery_keys`, which
-- gives in A bit 0 for right, 1 for left, 2 for down and 3 for up. Both may change any register.
local scene = require("phaseshift.gallery.scene")

local gallery = { ram_size = 8 }

---@class phaseshift.Z80Loops
---@field before? string assembly that runs before the sprites of a picture are drawn
---@field after? string and after them
---@field buffer? string the address of NAME_save_size bytes of RAM, where --play must save and restore the background
---@field placements? phaseshift.Placement[] what the still gallery draws, if not `scene.still`

local VARIABLES = { { "ready", 0 }, { "frame", 1 }, { "frames", 2 }, { "x", 4 }, { "y", 6 } }

---Writes `gallery_run`, and sets `show.placements`: with --play, to where the first sprite starts.
---@param out phaseshift.Listing
---@param show phaseshift.Show
---@param loops phaseshift.Z80Loops
function gallery.write(out, show, loops)
  for _, variable in ipairs(VARIABLES) do
    out:equate("gallery_" .. variable[1], ("gallery_ram+%d"):format(variable[2]))
  end
  out:code([[
    gallery_next_frame:
    call gallery_wait
    ld hl,(gallery_frames)
    inc hl
    ld (gallery_frames),hl
    ret
    ; The machine is ready: the game starts here.
    gallery_run:
    ld hl,0
    ld (gallery_ready),hl ; and gallery_frame
    ld (gallery_frames),hl
  ]])
  if show.job.options.play then
    local bank, window = show.banks[1], show.job.window
    local x = window.x + math.floor((window.width - bank.width) / 2)
    local y = window.y + math.floor((window.height - bank.height) / 2)
    show.placements = { { bank = bank, frame = 0, x = x, y = y } }
    out:template("common/z80/play.asm", show.placements[1], show, loops)
  else
    show.placements = loops.placements or scene.still(show)
    out:template("common/z80/still.asm", show.placements, loops)
  end
end

return gallery
