-- One small, valid file of each kind, for specs that damage them and as the fuzzers' seeds.
local make = require("spec.art.make")

local ase = make.ase
local PALETTE = { 0x000000, 0xFFFFFF, 0xFF0000, 0x0000FF }

return {
  ["sheet.png"] = make.png({ "0123", "3210" }, PALETTE, { depth = 2, alphas = "\0" }),
  ["animation.gif"] = make.gif(3, 2, PALETTE, {
    { "012", "210", transparent = 0, disposal = 3 },
    { "13", x = 1, y = 1, palette = PALETTE, disposal = 2 },
  }),
  ["masked.iff"] = make.ilbm({ "012", "321" }, PALETTE, { planes = 2, masking = 1, mask = { "101", "011" } }),
  ["runs.bmp"] = make.bmp(4, 2, 4, 2, "\0\0\0\0\255\255\255\0", "\4\1\0\0\0\3\16\16\0\1"),
  ["fields.bmp"] = make.bmp(2, -1, 16, 3, string.pack("<I4I4I4", 0xF800, 0x7E0, 0x1F), "\0\248\224\7"),
  ["layers.aseprite"] = ase.file(4, 2, {
    {
      ase.palette(PALETTE),
      ase.tileset("1230"),
      ase.layer("group", { kind = 1 }),
      ase.layer("map", { kind = 2, level = 1 }),
      ase.layer("tint", { mode = 12, opacity = 200 }),
      ase.tags { { "walk", 0, 1, 2, 3 } },
      ase.slice("feet", { { 0, 1, 1, 0, 1 } }),
      ase.cel(1, { tiles = { 1, 1 | 1 << 29 } }),
      ase.cel(2, { "23", "12", x = -1, raw = true }),
    },
    { ase.cel(1, { link = 0 }), ase.cel(2, { "31", z = -1 }) },
  }),
  ["typed.rows"] = "  .10.\r\n  1001\r\n\r\n",
  ["typed.json"] = '[".10.", "1001"]',
  ["export.json"] = [[{"frames": {
    "a 0.ase": {"frame": {"x":0,"y":0,"w":2,"h":2}, "duration": 50},
    "a 2.ase": {"frame": {"x":2,"y":0,"w":1,"h":1}, "rotated": false,
      "spriteSourceSize": {"x":1,"y":1,"w":1,"h":1}, "sourceSize": {"w":2,"h":2}}},
    "meta": {"image": "sheet.png", "size": {"w":4,"h":2},
      "frameTags": [{"name":"walk","from":0,"to":2,"direction":"reverse","repeat":"2"}],
      "slices": [{"name":"feet","keys":[{"frame":0,"bounds":{"x":1,"y":0},"pivot":{"x":0,"y":2}}]}]}}]],
}
