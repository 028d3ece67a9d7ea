-- Writes small art files byte by byte. Pixels are given as rows of hexadecimal digits, one index each.
local make = {}

local pack, concat = string.pack, table.concat

local function map(list, change)
  local changed = {}
  for index, item in ipairs(list or {}) do
    changed[index] = change(item, index)
  end
  return concat(changed)
end

local function colours(palette)
  return map(palette, function(rgb)
    return pack(">I3", rgb)
  end)
end

---A row's digits, each changed by `value` if given, packed to `depth` bits and padded to `unit` bytes.
local function packed(row, depth, unit, value)
  local bytes = {}
  for index = 1, (#row * depth + unit * 8 - 1) // (unit * 8) * unit do
    bytes[index] = 0
  end
  for x = 0, #row - 1 do
    local digit, at = tonumber(row:sub(x + 1, x + 1), 16), x * depth // 8 + 1
    bytes[at] = bytes[at] | (value and value(digit) or digit) << 8 - depth - x * depth % 8
  end
  return map(bytes, function(byte)
    return string.char(byte)
  end)
end

---A zlib stream of one stored block.
function make.deflate(data)
  local low, high = 1, 0
  for index = 1, #data do
    low = (low + data:byte(index)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\1\1" .. pack("<I2I2", #data, #data ~ 0xFFFF) .. data .. pack(">I2I2", high, low)
end

function make.chunk(kind, data)
  local crc, body = 0xFFFFFFFF, kind .. data
  for index = 1, #body do
    crc = crc ~ body:byte(index)
    for _ = 1, 8 do
      crc = crc >> 1 ~ (crc & 1) * 0xEDB88320
    end
  end
  return pack(">I4", #data) .. body .. pack(">I4", crc ~ 0xFFFFFFFF)
end

---`options`: depth, alphas (the tRNS), chunks (after IHDR), and width, height and direct to claim in the header.
function make.png(rows, palette, options)
  options = options or {}
  local depth, width, height = options.depth or 8, options.width or #rows[1], options.height or #rows
  return concat {
    "\137PNG\r\n\26\n",
    make.chunk("IHDR", pack(">I4I4BBxxx", width, height, depth, options.direct and 6 or 3)),
    options.chunks or "",
    make.chunk("PLTE", colours(palette)),
    options.alphas and make.chunk("tRNS", options.alphas) or "",
    make.chunk(
      "IDAT",
      make.deflate(map(rows, function(row)
        return "\0" .. packed(row, depth, 1)
      end))
    ),
    make.chunk("IEND", ""),
  }
end

---Palettes have four colours. A frame is its rows, with x, y, palette, transparent, disposal and delay.
function make.gif(width, height, palette, frames)
  return "GIF89a"
    .. pack("<I2I2Bxx", width, height, 0x81)
    .. colours(palette)
    .. map(frames, function(frame)
      -- Codes of eight bits, each pixel after a clear code, so that nothing is ever compressed.
      local codes = packed(concat(frame), 8, 1):gsub(".", "\128%0") .. "\129"
      return concat {
        pack(
          "<c3BI2Bx",
          "!\249\4",
          (frame.disposal or 0) << 2 | (frame.transparent and 1 or 0),
          frame.delay or 0,
          frame.transparent or 0
        ),
        pack("<c1I2I2I2I2B", ",", frame.x or 0, frame.y or 0, #frame[1], #frame, frame.palette and 0x81 or 0),
        colours(frame.palette),
        pack("Bs1x", 7, codes),
      }
    end)
    .. ";"
end

---`options`: planes, masking, transparent, mask (rows), chunks, and width to claim.
function make.ilbm(rows, palette, options)
  local function chunk(kind, data)
    return kind .. pack(">s4", data) .. ("\0"):rep(#data % 2)
  end
  local body = map(rows, function(row, y)
    local planes = {}
    for plane = 0, options.planes - 1 do
      planes[plane + 1] = packed(row, 1, 2, function(digit)
        return digit >> plane & 1
      end)
    end
    return concat(planes) .. (options.mask and packed(options.mask[y], 1, 2) or "")
  end)
  local header = pack(
    ">I2I2I4BBxxI2I6",
    options.width or #rows[1],
    #rows,
    0,
    options.planes,
    options.masking or 0,
    options.transparent or 0,
    0
  )
  return chunk(
    "FORM",
    "ILBM"
      .. chunk("BMHD", header)
      .. chunk("CMAP", colours(palette))
      .. (options.chunks or "")
      .. chunk("BODY", body)
  )
end

function make.bmp(width, height, depth, compression, table_bytes, pixels)
  return pack("<c2I8I4I4i4i4I2I2I4", "BM", 0, 54 + #table_bytes, 40, width, height, 1, depth, compression)
    .. ("\0"):rep(20)
    .. table_bytes
    .. pixels
end

local ase = {}
make.ase = ase

local function ase_chunk(kind, data)
  return pack("<I4I2", #data + 6, kind) .. data
end

---`options`: hidden, flags, kind, level, mode, opacity.
function ase.layer(name, options)
  options = options or {}
  local flags = (options.hidden and 0 or 1) | (options.flags or 0)
  return ase_chunk(
    0x2004,
    pack(
      "<I2I2I2I4I2Bxxxs2I4",
      flags,
      options.kind or 0,
      options.level or 0,
      0,
      options.mode or 0,
      options.opacity or 255,
      name,
      0
    )
  )
end

---`cel` is rows, or tiles, or has a link; with x, y, z, opacity, raw, and a width to claim.
function ase.cel(layer, cel)
  local kind, data
  if cel.link then
    kind, data = 1, pack("<I2", cel.link)
  elseif cel.tiles then
    kind = 3
    data = pack("<I2I2I2I4I4I4I4I10", #cel.tiles, 1, 32, 0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29, 0)
      .. make.deflate(map(cel.tiles, function(tile)
        return pack("<I4", tile)
      end))
  else
    local pixels = packed(concat(cel), 8, 1)
    kind = cel.raw and 0 or 2
    data = pack("<I2I2", cel.width or #cel[1], cel.width or #cel)
      .. (cel.raw and pixels or make.deflate(pixels))
  end
  return ase_chunk(
    0x2005,
    pack("<I2i2i2BI2i2I5", layer, cel.x or 0, cel.y or 0, cel.opacity or 255, kind, cel.z or 0, 0) .. data
  )
end

function ase.palette(palette)
  return ase_chunk(0x2019, pack("<I4I4I4I8", #palette, 0, #palette - 1, 0) .. map(palette, function(rgb)
    return pack(">xxI3B", rgb, 255)
  end))
end

function ase.six_bit_palette(palette)
  return ase_chunk(0x11, pack("<I2xB", 1, #palette) .. colours(palette))
end

---Each tag is { name, first, last, direction, repeats }.
function ase.tags(tags)
  return ase_chunk(0x2018, pack("<I2I8", #tags, 0) .. map(tags, function(tag)
    return pack("<I2I2BI2I10s2", tag[2], tag[3], tag[4], tag[5], 0, tag[1])
  end))
end

---Each key is { frame, x, y, pivot x, pivot y }.
function ase.slice(name, keys)
  return ase_chunk(0x2022, pack("<I4I4I4s2", #keys, 2, 0, name) .. map(keys, function(key)
    return pack("<I4i4i4I4I4i4i4", key[1], key[2], key[3], 1, 1, key[4], key[5])
  end))
end

---Tiles of 2x2 pixels, four digits each, after the empty one.
function ase.tileset(digits)
  local pixels = make.deflate(packed("0000" .. digits, 8, 1))
  return ase_chunk(0x2023, pack("<I4I4I4I2I2I16s2s4", 0, 6, #digits // 4 + 1, 2, 2, 0, "", pixels))
end

---An indexed file whose index 0 is clear. A frame is a list of chunks, with a duration.
function ase.file(width, height, frames, flags)
  local body = map(frames, function(frame)
    return pack("<I4I2I2I2xxI4", #concat(frame) + 16, 0xF1FA, #frame, frame.duration or 0, #frame)
      .. concat(frame)
  end)
  return pack("<I4I2I2I2I2I2I4I2c108", #body + 128, 0xA5E0, #frames, width, height, 8, flags or 1, 70, "")
    .. body
end

return make
