-- The tests that hold each assembler of a CPU to the same bytes, for everything that phaseshift writes.
local phaseshift = require("phaseshift")
local shell = require("spec.support.shell")
local toolchains = require("spec.support.toolchains")
local variants = require("spec.support.variants")

local function trimmed(bytes)
  return bytes:sub(1, #bytes + 1 - (bytes:reverse():find("[^\0]") or #bytes + 1))
end

local function programs(busted, variant)
  local all, reference = toolchains.of(variant.cpu)
  local texts, whole, apart
  local before = { before = "user_start:\n.space 6" }
  for _, toolchain in ipairs(all) do
    if toolchain ~= reference then
      toolchain:test(busted, "assembles " .. variant.title, function()
        texts = texts or variant:files { assembler = reference.name }
        whole = whole or reference:include(texts, before)
        local bytes = toolchain:include(variant:files { assembler = toolchain.name }, before).bytes
        toolchains.assert_same(whole, bytes, variant.cpu)
      end)
    end
    if toolchain.section then
      toolchain:test(busted, "links " .. variant.title, function()
        texts = texts or variant:files { assembler = reference.name }
        apart = apart or reference:include(texts, { apart = true })
        local places = {}
        for index in ipairs(texts) do
          places[index] = apart.symbols["file_" .. index]
        end
        local bytes =
          toolchain:link(variant:files { assembler = toolchain.name, section = toolchain.section }, places)
        toolchains.assert_same(
          { bytes = trimmed(apart.bytes), symbols = apart.symbols },
          trimmed(bytes),
          variant.cpu
        )
      end)
    end
  end
end

local function guards(busted, variant)
  local function assert_names_option(build)
    local built, message = pcall(build)
    assert(not built, "it was built with a runtime for another window")
    assert(message:lower():find("clip.0.0.%d+.%d+"), message)
  end
  for _, toolchain in ipairs(toolchains.of(variant.cpu)) do
    toolchain:test(busted, "refuses a runtime made with another --clip", function()
      local other = { clip = "0,0,64,64" }
      local texts = variant:files({ assembler = toolchain.name }, other)
      assert_names_option(function()
        toolchain:include(texts)
      end)
      if toolchain.section then
        texts = variant:files({ assembler = toolchain.name, section = toolchain.section }, other)
        assert_names_option(function()
          toolchain:link(texts, table.move({ 0, 0x1000, 0x2000, 0x3000, 0x3400, 0x3800 }, 1, #texts, 1, {}))
        end)
      end
    end)
  end
end

local function galleries(busted, variant)
  local all, reference = toolchains.of(variant.cpu)
  local gallery = require("phaseshift.resources").module(variant.machine.gallery)
  local container = require("phaseshift.tables").keys(gallery.containers)[1]
  local function build(assembler)
    local output = shell.temp_dir() .. "/gallery." .. container
    local source = variants.art() .. "/walk.rows"
    local options =
      { source = source, frame = variants.frame, output = output, assembler = assembler, play = true }
    options.target, options.mode = variant.target, variant.mode
    local report = assert(phaseshift.gallery(options))
    return { bytes = shell.read(output), symbols = {}, ready = report.symbols.gallery_ready }
  end
  local expected
  for _, toolchain in ipairs(all) do
    if toolchain ~= reference then
      toolchain:test(busted, "builds the gallery of " .. variant.target, function()
        expected = expected or build(reference.name)
        local built = build(toolchain.name)
        toolchains.assert_same(expected, built.bytes, variant.cpu)
        assert(built.ready and built.ready == expected.ready, "gallery_ready is misplaced")
      end)
    end
  end
end

---`busted` holds the spec file's `it` and `pending`.
return function(busted, cpu)
  local guarded, shown = false, {}
  for _, variant in ipairs(variants.of(cpu)) do
    programs(busted, variant)
    if variant.draw and not guarded then
      guarded = true
      guards(busted, variant)
    end
    if variant.machine.gallery and not shown[variant.target] then
      shown[variant.target] = true
      galleries(busted, variant)
    end
  end
end
