-- The binary formats, which C reads.
local core = require("phaseshift.core")
local diagnostic = require("phaseshift.diagnostic")

local picture = {}

---Larger pictures are measured, and held to the options and limits, before memory is taken for them.
local SMALL = 1024 * 1024

local PREVIEW_MARK = "\0\0\0\19tEXtSoftware\0phaseshift"

local HELP = {
  damaged = "save or copy the file again",
  unsupported = "export it as a GIF, or as a PNG sheet to cut with --frame WxH",
}

---Whether this is a preview of ours, or a sound or swatch file with the extension of a picture.
---@param bytes string
---@return boolean
function picture.is_other(bytes)
  if bytes:byte() == 137 then
    return bytes:byte(38) == 116 and bytes:sub(34, 33 + #PREVIEW_MARK) == PREVIEW_MARK
  end
  local kind = bytes:match("^FORM....(....)")
  return bytes:sub(1, 4) == "ASEF"
    or kind ~= nil and not ("ILBM PBM  ANIM ACBM DEEP RGB8 RGBN"):find(kind, 1, true)
end

---@param bytes string
---@return string? size such as "16x16"; nil if the file cannot be read
function picture.measure(bytes)
  local _, fault = core.read_picture(bytes, 0)
  return fault and fault.width and ("%dx%d"):format(fault.width, fault.height)
end

---@param bytes string
---@param options table
---@param check_size? fun(width: integer, height: integer, frame_count: integer, options: table) may raise
---@return phaseshift.core.Image
---@return phaseshift.ArtNotes?
function picture.decode(bytes, options, check_size)
  local image, fault, notes =
    core.read_picture(bytes, check_size and SMALL, options.layer, options.skip_layer)
  if check_size and fault and fault.width then
    check_size(fault.width, fault.height, fault.frame_count, options)
    image, fault, notes = core.read_picture(bytes, nil, options.layer, options.skip_layer)
  end
  if fault then
    fault.help = HELP[fault.code]
  end
  return diagnostic.check(image, fault), notes
end

---Reads a picture that a sprite's own file needs, and names it in any fault.
---@param file string
---@return phaseshift.core.Image
function picture.companion(file)
  local image, fault = diagnostic.catch(picture.decode, require("phaseshift.files").read(file), {})
  if fault then
    fault.file = file
    diagnostic.raise(fault)
  end
  return image
end

local function check_sheet(width, height, frame_count, options)
  require("phaseshift.art.sheet").plan(width, height, frame_count, options)
end

---@param bytes string
---@param entry phaseshift.Entry
---@param options table
---@return phaseshift.core.Image?
---@return phaseshift.ArtNotes?
function picture.read(bytes, entry, options)
  if not entry.named and picture.is_other(bytes) then
    return nil
  elseif entry.mask_of and not options.mask_at then
    local size = picture.measure(core.read_file(entry.mask_of) or "")
    if not size or size == picture.measure(bytes) then
      return nil
    end
  end
  if entry.image then
    return entry.image
  end
  return picture.decode(bytes, options, check_sheet)
end

return picture
