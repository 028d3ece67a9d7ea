-- What the Amiga's gallery should show besides its sprites.
local function pillar(x)
  return x % 64 >= 5 and x % 64 < 11
end

-- Pen 0, and the colour of the dots: blue if the last pen is free, or else the first that is not pen 0's.
local function colours_of(palette)
  if not palette then
    return 0x000000, 0xFFFFFF
  elseif #palette > 2 and not palette[#palette].drawn then
    return palette[1].rgb, 0x335588
  end
  for _, pen in ipairs(palette) do
    if pen.rgb ~= palette[1].rgb then
      return palette[1].rgb, pen.rgb
    end
  end
end

---A view of what spec.support.gallery has built, with any screen and clip given as tables.
return function(built)
  local settings, palette = built.options, built.placements and built.placements[1].bank.job.shared.palette
  local screen = settings.screen or { width = 320, height = 256 }
  local paper, ink = colours_of(palette)
  local view = { width = 320, height = 256, base = 0x10000, big_endian = true, frame_size = 2 }
  view.place = { window = settings.clip or { x = 0, y = 0, width = screen.width, height = screen.height } }
  function view.background(x, y)
    return x < screen.width and y < screen.height and y % 2 == 0 and (x - y) % 4 == 0 and ink or paper
  end
  function view.finish(picture)
    for index = 1, settings.behind and #picture or 0 do
      picture[index] = pillar(index - 1) and ink or picture[index]
    end
    return picture
  end
  return view
end
