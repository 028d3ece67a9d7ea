-- A LuaRocks configuration that needs no server. Debian's Lua packages do not register as rocks, and optimising would
-- only slow the specs down.
return [[
rocks_provided = { luafilesystem = "1.8.0-1", argparse = "0.7.1-1", ["lua-cjson"] = "2.1.0-1" }
variables = { CFLAGS = "-fPIC" }
]]
