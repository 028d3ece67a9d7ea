-- The C64 makes a video signal and has no RGB values, so these are the palettes that artists draw with.
return require("phaseshift.resources").module("common/artists_palettes")({
  -- Colodore
  [[
  000000 ffffff 813338 75cec8 8e3c97 56ac4d 2e2c9b edf171 8e5029 553800 c46c71 4a4a4a 7b7b7b a9ff9f 706deb b2b2b2
  ]],
  -- Pepto
  [[
  000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879 b8c76f 6f4f25 433900 9a6759 444444 6c6c6c 9ad284 6c5eb5 959595
  ]],
  -- Lospec
  [[
  000000 ffffff 9f4e44 6abfc6 a057a3 5cab5e 50459b c9d487 a1683c 6d5412 cb7e75 626262 898989 9ae29b 887ecb adadad
  ]],
  -- Wikipedia
  [[
  000000 ffffff 883932 67b6bd 8b3f96 55a049 40318d bfce72 8b5429 574200 b86962 505050 787878 94e089 7869c4 9f9f9f
  ]],
  -- C64-Wiki
  [[
  000000 ffffff 880000 aaffee cc44cc 00cc55 0000aa eeee77 dd8855 664400 ff7777 333333 777777 aaff66 0088ff bbbbbb
  ]],
  -- MAME
  [[
  000000 fdfefc be1a24 30e6c6 b41ae2 1fd21e 211bae dff60a b84104 6a3304 fe4a57 424540 70746f 59fe59 5f53fe a4a7a2
  ]],
}, { red = 2, green = 5, blue = 6, yellow = 7, magenta = 4, cyan = 3 })
