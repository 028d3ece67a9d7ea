-- The exact cycles of a compiled NAME_draw, over every frame and every position at which the sprite is whole.

---Positions along one axis that cost the same.
---@class phaseshift.PositionClass
---@field position integer
---@field address integer
---@field count integer

---@param first integer
---@param count integer
---@param period integer
---@param address_at fun(position: integer): integer
---@return phaseshift.PositionClass[]
local function classes_along(first, count, period, address_at)
  local classes, by_key = {}, {}
  for position = first, first + count - 1 do
    local address = address_at(position)
    local key = address * period + position % period
    if not by_key[key] then
      by_key[key] = { position = position % period, address = address, count = 0 }
      classes[#classes + 1] = by_key[key]
    end
    by_key[key].count = by_key[key].count + 1
  end
  return classes
end

---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
---@param top integer rows that the entry passes over
---@return { pixel: integer, y: integer, address: integer, count: integer }[]
local function places_of(bank, dispatcher, top)
  local screen, whole = bank.compiled.addressing, bank.compiled.whole
  local unit, lines = bank.job.machine.unit_pixels, math.max(screen.cell_lines, 1)
  local page = screen.costs == "mos6502" and 256 or 1
  local downs = classes_along(whole.y + top, whole.height, dispatcher.period, function(y)
    return (math.floor(y / lines) * screen.cell_step + y % lines * screen.line_step) % page
  end)
  local acrosses = classes_along(whole.x, whole.width, unit, function(x)
    return math.floor(x / unit) * screen.column_step % page
  end)
  local places, by_key = {}, {}
  for _, across in ipairs(acrosses) do
    for _, down in ipairs(downs) do
      local address = (across.address + down.address) % page
      local key = (down.position * unit + across.position) * page + address
      if not by_key[key] then
        by_key[key] = { pixel = across.position, y = down.position, address = address, count = 0 }
        places[#places + 1] = by_key[key]
      end
      by_key[key].count = by_key[key].count + across.count * down.count
    end
  end
  return places
end

---@param bank phaseshift.CompiledBank
---@param dispatcher phaseshift.Dispatcher
---@param origin integer
---@return { mean: number, worst: integer }
return function(bank, dispatcher, origin)
  local compiled, cache, unit = bank.compiled, bank.job.cache, bank.job.machine.unit_pixels
  local lines = compiled.addressing.cell_lines
  local total, count, worst = 0, 0, 0
  for index, entry in ipairs(compiled.draws) do
    local key = ("places of %dx%d from row %d"):format(bank.width, bank.height, entry.top)
    cache[key] = cache[key] or places_of(bank, dispatcher, entry.top)
    local setup = entry.code:cycles()
      + (bank.frame_count > 1 and dispatcher.frame_cycles(bank, index - 1, origin + compiled.data_size) or 0)
    for _, place in ipairs(cache[key]) do
      local y = place.y
      local routine = entry.targets[(y - entry.top) % entry.alignments * unit + place.pixel]
      local body = routine.code:cycles(origin + routine.offset, place.address, y)
      local cycles = setup + math.floor(body / (dispatcher.unit or 1))
      if lines > 0 then
        for top = y - y % lines + lines, y + routine.last_row, lines do
          cycles = cycles + dispatcher.helper_cycles(top, entry.alignments, bank.job)
        end
      end
      total, count, worst = total + cycles * place.count, count + place.count, math.max(worst, cycles)
    end
  end
  return { mean = total / count, worst = worst }
end
