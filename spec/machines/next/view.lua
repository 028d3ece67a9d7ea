-- What the Next's galleries show behind their sprites.
return {
  width = 256,
  height = 192,
  background = function(x, y)
    return (x % 16 == 0 or y % 16 == 0) and 0x2449B6 or 0x00246D
  end,
}
