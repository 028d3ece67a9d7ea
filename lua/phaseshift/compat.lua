-- The two functions that have different names in Lua 5.1 and later versions.
return {
  ---@type fun(source: string, name: string): function?, string?
  load = loadstring or load,
  ---@type fun(list: table): ...
  unpack = unpack or rawget(table, "unpack"),
}
