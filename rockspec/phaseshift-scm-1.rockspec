rockspec_format = "3.0"
package = "phaseshift"
version = "scm-1"
-- `luarocks make` builds the checkout and ignores this. To pack a source rock, put the checkout's URL here.
source = { url = "git+file://." }
description = {
  summary = "Pre-shifted, tiled and compiled sprites for retro machines",
  detailed = "Turns a folder of pixel art into banks, tiles or code, with clipped renderers that draw them anywhere.",
  license = "MIT",
}
dependencies = { "lua >= 5.1", "luafilesystem >= 1.8", "argparse >= 0.7", "lua-cjson >= 2.1" }
external_dependencies = {
  PNG = { header = "png.h", library = "png" },
  GIF = { header = "gif_lib.h", library = "gif" },
  ZLIB = { header = "zlib.h", library = "z" },
}
build = {
  type = "builtin",
  modules = {
    ["phaseshift.core"] = {
      incdirs = { "csrc/include", "$(PNG_INCDIR)", "$(GIF_INCDIR)", "$(ZLIB_INCDIR)" },
      libdirs = { "$(PNG_LIBDIR)", "$(GIF_LIBDIR)", "$(ZLIB_LIBDIR)" },
      libraries = { "png", "gif", "z", "pthread" },
    },
  },
  install = { bin = { phaseshift = "lua/phaseshift/cli/main.lua" }, lua = {} },
  copy_directories = {},
}
-- The rest is written by update.lua.
build.modules["phaseshift.core"].sources = {
    "csrc/art/aseprite.c",
    "csrc/art/aseprite_blend.c",
    "csrc/art/aseprite_draw.c",
    "csrc/art/bmp.c",
    "csrc/art/bytes.c",
    "csrc/art/canvas.c",
    "csrc/art/gif.c",
    "csrc/art/ilbm.c",
    "csrc/art/mask.c",
    "csrc/art/picture.c",
    "csrc/art/png.c",
    "csrc/art/png_write.c",
    "csrc/art/rows.c",
    "csrc/art/text.c",
    "csrc/compile/compile.c",
    "csrc/compile/constants.c",
    "csrc/compile/instructions.c",
    "csrc/compile/mos6502.c",
    "csrc/compile/pushes.c",
    "csrc/compile/recipes.c",
    "csrc/compile/tour.c",
    "csrc/compile/z80.c",
    "csrc/core/bank.c",
    "csrc/core/census.c",
    "csrc/core/clip.c",
    "csrc/core/image.c",
    "csrc/core/layout.c",
    "csrc/core/one_bit.c",
    "csrc/core/pack.c",
    "csrc/core/palette.c",
    "csrc/core/picture.c",
    "csrc/core/reduce.c",
    "csrc/core/reshape.c",
    "csrc/core/sprite.c",
    "csrc/core/status.c",
    "csrc/core/text.c",
    "csrc/core/tile_bands.c",
    "csrc/core/tile_cut.c",
    "csrc/core/tile_format.c",
    "csrc/core/tile_palettes.c",
    "csrc/core/tile_place.c",
    "csrc/core/tile_set.c",
    "csrc/core/tile_sheet.c",
    "csrc/core/tile_table.c",
    "csrc/core/unpack.c",
    "csrc/host/clock.c",
    "csrc/host/file.c",
    "csrc/host/memory.c",
    "csrc/host/read_ahead.c",
    "csrc/host/writer.c",
    "csrc/lua/art.c",
    "csrc/lua/bank.c",
    "csrc/lua/binding.c",
    "csrc/lua/checksum.c",
    "csrc/lua/colour.c",
    "csrc/lua/compile.c",
    "csrc/lua/host.c",
    "csrc/lua/image.c",
    "csrc/lua/knapsack.c",
    "csrc/lua/module.c",
    "csrc/lua/palette.c",
    "csrc/lua/pens.c",
    "csrc/lua/picture.c",
    "csrc/lua/read_ahead.c",
    "csrc/lua/reshape.c",
    "csrc/lua/tiles.c",
}
build.modules["phaseshift.animation"] = "lua/phaseshift/animation.lua"
build.modules["phaseshift.art.animation"] = "lua/phaseshift/art/animation.lua"
build.modules["phaseshift.art.export"] = "lua/phaseshift/art/export.lua"
build.modules["phaseshift.art.formats"] = "lua/phaseshift/art/formats.lua"
build.modules["phaseshift.art.frames"] = "lua/phaseshift/art/frames.lua"
build.modules["phaseshift.art.init"] = "lua/phaseshift/art/init.lua"
build.modules["phaseshift.art.json"] = "lua/phaseshift/art/json.lua"
build.modules["phaseshift.art.key"] = "lua/phaseshift/art/key.lua"
build.modules["phaseshift.art.mask"] = "lua/phaseshift/art/mask.lua"
build.modules["phaseshift.art.picture"] = "lua/phaseshift/art/picture.lua"
build.modules["phaseshift.art.precedence"] = "lua/phaseshift/art/precedence.lua"
build.modules["phaseshift.art.rows"] = "lua/phaseshift/art/rows.lua"
build.modules["phaseshift.art.sheet"] = "lua/phaseshift/art/sheet.lua"
build.modules["phaseshift.ascii"] = "lua/phaseshift/ascii.lua"
build.modules["phaseshift.assembly.code"] = "lua/phaseshift/assembly/code.lua"
build.modules["phaseshift.assembly.layout"] = "lua/phaseshift/assembly/layout.lua"
build.modules["phaseshift.assembly.listing"] = "lua/phaseshift/assembly/listing.lua"
build.modules["phaseshift.assembly.reader"] = "lua/phaseshift/assembly/reader.lua"
build.modules["phaseshift.assembly.stencil"] = "lua/phaseshift/assembly/stencil.lua"
build.modules["phaseshift.assembly.template"] = "lua/phaseshift/assembly/template.lua"
build.modules["phaseshift.bank"] = "lua/phaseshift/bank.lua"
build.modules["phaseshift.banks.bitmap"] = "lua/phaseshift/banks/bitmap.lua"
build.modules["phaseshift.banks.preset"] = "lua/phaseshift/banks/preset.lua"
build.modules["phaseshift.banks.sharing"] = "lua/phaseshift/banks/sharing.lua"
build.modules["phaseshift.banks.sprites"] = "lua/phaseshift/banks/sprites.lua"
build.modules["phaseshift.banks.tiles"] = "lua/phaseshift/banks/tiles.lua"
build.modules["phaseshift.banks.tiles.cut"] = "lua/phaseshift/banks/tiles/cut.lua"
build.modules["phaseshift.banks.tiles.faults"] = "lua/phaseshift/banks/tiles/faults.lua"
build.modules["phaseshift.banks.tiles.hardware"] = "lua/phaseshift/banks/tiles/hardware.lua"
build.modules["phaseshift.banks.tiles.listed"] = "lua/phaseshift/banks/tiles/listed.lua"
build.modules["phaseshift.banks.tiles.palettes"] = "lua/phaseshift/banks/tiles/palettes.lua"
build.modules["phaseshift.banks.tiles.reach"] = "lua/phaseshift/banks/tiles/reach.lua"
build.modules["phaseshift.banks.tiles.small"] = "lua/phaseshift/banks/tiles/small.lua"
build.modules["phaseshift.batch"] = "lua/phaseshift/batch.lua"
build.modules["phaseshift.binary"] = "lua/phaseshift/binary.lua"
build.modules["phaseshift.budget.choose"] = "lua/phaseshift/budget/choose.lua"
build.modules["phaseshift.budget.costs"] = "lua/phaseshift/budget/costs.lua"
build.modules["phaseshift.budget.init"] = "lua/phaseshift/budget/init.lua"
build.modules["phaseshift.budget.per_frame"] = "lua/phaseshift/budget/per_frame.lua"
build.modules["phaseshift.budget.runtime"] = "lua/phaseshift/budget/runtime.lua"
build.modules["phaseshift.build_system.depfile"] = "lua/phaseshift/build_system/depfile.lua"
build.modules["phaseshift.build_system.init"] = "lua/phaseshift/build_system/init.lua"
build.modules["phaseshift.build_system.json"] = "lua/phaseshift/build_system/json.lua"
build.modules["phaseshift.build_system.prune"] = "lua/phaseshift/build_system/prune.lua"
build.modules["phaseshift.cli.commands"] = "lua/phaseshift/cli/commands.lua"
build.modules["phaseshift.cli.completion"] = "lua/phaseshift/cli/completion.lua"
build.modules["phaseshift.cli.costs"] = "lua/phaseshift/cli/costs.lua"
build.modules["phaseshift.cli.init"] = "lua/phaseshift/cli/init.lua"
build.modules["phaseshift.cli.man"] = "lua/phaseshift/cli/man.lua"
build.modules["phaseshift.cli.parser"] = "lua/phaseshift/cli/parser.lua"
build.modules["phaseshift.cli.progress"] = "lua/phaseshift/cli/progress.lua"
build.modules["phaseshift.cli.run"] = "lua/phaseshift/cli/run.lua"
build.modules["phaseshift.cli.starter"] = "lua/phaseshift/cli/starter.lua"
build.modules["phaseshift.cli.summary"] = "lua/phaseshift/cli/summary.lua"
build.modules["phaseshift.cli.targets"] = "lua/phaseshift/cli/targets.lua"
build.modules["phaseshift.cli.watch"] = "lua/phaseshift/cli/watch.lua"
build.modules["phaseshift.colour.arrange"] = "lua/phaseshift/colour/arrange.lua"
build.modules["phaseshift.colour.faults"] = "lua/phaseshift/colour/faults.lua"
build.modules["phaseshift.colour.gamut"] = "lua/phaseshift/colour/gamut.lua"
build.modules["phaseshift.colour.init"] = "lua/phaseshift/colour/init.lua"
build.modules["phaseshift.colour.one_bit"] = "lua/phaseshift/colour/one_bit.lua"
build.modules["phaseshift.colour.palette_file"] = "lua/phaseshift/colour/palette_file.lua"
build.modules["phaseshift.colour.survey"] = "lua/phaseshift/colour/survey.lua"
build.modules["phaseshift.colour.tally"] = "lua/phaseshift/colour/tally.lua"
build.modules["phaseshift.colour.unlisted"] = "lua/phaseshift/colour/unlisted.lua"
build.modules["phaseshift.compat"] = "lua/phaseshift/compat.lua"
build.modules["phaseshift.compile.cost"] = "lua/phaseshift/compile/cost.lua"
build.modules["phaseshift.compile.init"] = "lua/phaseshift/compile/init.lua"
build.modules["phaseshift.compile.kinds"] = "lua/phaseshift/compile/kinds.lua"
build.modules["phaseshift.compile.pages"] = "lua/phaseshift/compile/pages.lua"
build.modules["phaseshift.convert"] = "lua/phaseshift/convert.lua"
build.modules["phaseshift.cpu.init"] = "lua/phaseshift/cpu/init.lua"
build.modules["phaseshift.cpu.m68000"] = "lua/phaseshift/cpu/m68000.lua"
build.modules["phaseshift.cpu.mos6502"] = "lua/phaseshift/cpu/mos6502.lua"
build.modules["phaseshift.cpu.sm83"] = "lua/phaseshift/cpu/sm83.lua"
build.modules["phaseshift.cpu.z80"] = "lua/phaseshift/cpu/z80.lua"
build.modules["phaseshift.destinations.file"] = "lua/phaseshift/destinations/file.lua"
build.modules["phaseshift.destinations.folder"] = "lua/phaseshift/destinations/folder.lua"
build.modules["phaseshift.destinations.memory_banks"] = "lua/phaseshift/destinations/memory_banks.lua"
build.modules["phaseshift.diagnostic"] = "lua/phaseshift/diagnostic.lua"
build.modules["phaseshift.dialects.common"] = "lua/phaseshift/dialects/common.lua"
build.modules["phaseshift.dialects.init"] = "lua/phaseshift/dialects/init.lua"
build.modules["phaseshift.dialects.m68000"] = "lua/phaseshift/dialects/m68000.lua"
build.modules["phaseshift.dialects.mos6502"] = "lua/phaseshift/dialects/mos6502.lua"
build.modules["phaseshift.dialects.sdas"] = "lua/phaseshift/dialects/sdas.lua"
build.modules["phaseshift.dialects.sm83"] = "lua/phaseshift/dialects/sm83.lua"
build.modules["phaseshift.dialects.z80"] = "lua/phaseshift/dialects/z80.lua"
build.modules["phaseshift.files"] = "lua/phaseshift/files.lua"
build.modules["phaseshift.formats.asm"] = "lua/phaseshift/formats/asm.lua"
build.modules["phaseshift.formats.bin"] = "lua/phaseshift/formats/bin.lua"
build.modules["phaseshift.formats.c.calls"] = "lua/phaseshift/formats/c/calls.lua"
build.modules["phaseshift.formats.c.compilers"] = "lua/phaseshift/formats/c/compilers.lua"
build.modules["phaseshift.formats.c.header"] = "lua/phaseshift/formats/c/header.lua"
build.modules["phaseshift.formats.c.init"] = "lua/phaseshift/formats/c/init.lua"
build.modules["phaseshift.formats.c.outline"] = "lua/phaseshift/formats/c/outline.lua"
build.modules["phaseshift.formats.zero_page"] = "lua/phaseshift/formats/zero_page.lua"
build.modules["phaseshift.gallery.assemble"] = "lua/phaseshift/gallery/assemble.lua"
build.modules["phaseshift.gallery.builders"] = "lua/phaseshift/gallery/builders.lua"
build.modules["phaseshift.gallery.init"] = "lua/phaseshift/gallery/init.lua"
build.modules["phaseshift.gallery.pieces"] = "lua/phaseshift/gallery/pieces.lua"
build.modules["phaseshift.gallery.scene"] = "lua/phaseshift/gallery/scene.lua"
build.modules["phaseshift.gallery.show"] = "lua/phaseshift/gallery/show.lua"
build.modules["phaseshift.init"] = "lua/phaseshift/init.lua"
build.modules["phaseshift.job"] = "lua/phaseshift/job.lua"
build.modules["phaseshift.label"] = "lua/phaseshift/label.lua"
build.modules["phaseshift.machine"] = "lua/phaseshift/machine.lua"
build.modules["phaseshift.options.art"] = "lua/phaseshift/options/art.lua"
build.modules["phaseshift.options.bitplanes"] = "lua/phaseshift/options/bitplanes.lua"
build.modules["phaseshift.options.budget"] = "lua/phaseshift/options/budget.lua"
build.modules["phaseshift.options.build"] = "lua/phaseshift/options/build.lua"
build.modules["phaseshift.options.colour"] = "lua/phaseshift/options/colour.lua"
build.modules["phaseshift.options.compile"] = "lua/phaseshift/options/compile.lua"
build.modules["phaseshift.options.draw"] = "lua/phaseshift/options/draw.lua"
build.modules["phaseshift.options.fields"] = "lua/phaseshift/options/fields.lua"
build.modules["phaseshift.options.frames"] = "lua/phaseshift/options/frames.lua"
build.modules["phaseshift.options.general"] = "lua/phaseshift/options/general.lua"
build.modules["phaseshift.options.init"] = "lua/phaseshift/options/init.lua"
build.modules["phaseshift.options.layout"] = "lua/phaseshift/options/layout.lua"
build.modules["phaseshift.options.tiles"] = "lua/phaseshift/options/tiles.lua"
build.modules["phaseshift.options.value"] = "lua/phaseshift/options/value.lua"
build.modules["phaseshift.outputs"] = "lua/phaseshift/outputs.lua"
build.modules["phaseshift.pack"] = "lua/phaseshift/pack.lua"
build.modules["phaseshift.path"] = "lua/phaseshift/path.lua"
build.modules["phaseshift.position"] = "lua/phaseshift/position.lua"
build.modules["phaseshift.presets"] = "lua/phaseshift/presets.lua"
build.modules["phaseshift.preview.font"] = "lua/phaseshift/preview/font.lua"
build.modules["phaseshift.preview.init"] = "lua/phaseshift/preview/init.lua"
build.modules["phaseshift.preview.page"] = "lua/phaseshift/preview/page.lua"
build.modules["phaseshift.preview.sheet"] = "lua/phaseshift/preview/sheet.lua"
build.modules["phaseshift.preview.view"] = "lua/phaseshift/preview/view.lua"
build.modules["phaseshift.renderer"] = "lua/phaseshift/renderer.lua"
build.modules["phaseshift.report"] = "lua/phaseshift/report.lua"
build.modules["phaseshift.reshape"] = "lua/phaseshift/reshape.lua"
build.modules["phaseshift.resources"] = "lua/phaseshift/resources.lua"
build.modules["phaseshift.rules"] = "lua/phaseshift/rules.lua"
build.modules["phaseshift.runtime"] = "lua/phaseshift/runtime.lua"
build.modules["phaseshift.sprite"] = "lua/phaseshift/sprite.lua"
build.modules["phaseshift.starter.init"] = "lua/phaseshift/starter/init.lua"
build.modules["phaseshift.starter.main"] = "lua/phaseshift/starter/main.lua"
build.modules["phaseshift.store"] = "lua/phaseshift/store.lua"
build.modules["phaseshift.suggest"] = "lua/phaseshift/suggest.lua"
build.modules["phaseshift.tables"] = "lua/phaseshift/tables.lua"
build.modules["phaseshift.timing.init"] = "lua/phaseshift/timing/init.lua"
build.modules["phaseshift.timing.stepper"] = "lua/phaseshift/timing/stepper.lua"
build.modules["phaseshift.walk"] = "lua/phaseshift/walk.lua"
build.install.lua["phaseshift.targets.amiga.blitter"] = "targets/amiga/blitter.lua"
build.install.lua["phaseshift.targets.amiga.boot_asm"] = "targets/amiga/boot.asm"
build.install.lua["phaseshift.targets.amiga.clip_asm"] = "targets/amiga/clip.asm"
build.install.lua["phaseshift.targets.amiga.containers"] = "targets/amiga/containers.lua"
build.install.lua["phaseshift.targets.amiga.copy_asm"] = "targets/amiga/copy.asm"
build.install.lua["phaseshift.targets.amiga.draw_asm"] = "targets/amiga/draw.asm"
build.install.lua["phaseshift.targets.amiga.entries_asm"] = "targets/amiga/entries.asm"
build.install.lua["phaseshift.targets.amiga.gallery_asm"] = "targets/amiga/gallery.asm"
build.install.lua["phaseshift.targets.amiga.gallery"] = "targets/amiga/gallery.lua"
build.install.lua["phaseshift.targets.amiga.screen_asm"] = "targets/amiga/screen.asm"
build.install.lua["phaseshift.targets.amiga.size_asm"] = "targets/amiga/size.asm"
build.install.lua["phaseshift.targets.amiga.start_asm"] = "targets/amiga/start.asm"
build.install.lua["phaseshift.targets.amiga.system_asm"] = "targets/amiga/system.asm"
build.install.lua["phaseshift.targets.amiga.table"] = "targets/amiga/table.lua"
build.install.lua["phaseshift.targets.amiga.target"] = "targets/amiga/target.lua"
build.install.lua["phaseshift.targets.bbc.compiled"] = "targets/bbc/compiled.lua"
build.install.lua["phaseshift.targets.bbc.disc"] = "targets/bbc/disc.lua"
build.install.lua["phaseshift.targets.bbc.entries_asm"] = "targets/bbc/entries.asm"
build.install.lua["phaseshift.targets.bbc.gallery_asm"] = "targets/bbc/gallery.asm"
build.install.lua["phaseshift.targets.bbc.gallery"] = "targets/bbc/gallery.lua"
build.install.lua["phaseshift.targets.bbc.loader_asm"] = "targets/bbc/loader.asm"
build.install.lua["phaseshift.targets.bbc.loop_asm"] = "targets/bbc/loop.asm"
build.install.lua["phaseshift.targets.bbc.place_asm"] = "targets/bbc/place.asm"
build.install.lua["phaseshift.targets.bbc.scenery"] = "targets/bbc/scenery.lua"
build.install.lua["phaseshift.targets.bbc.screen_asm"] = "targets/bbc/screen.asm"
build.install.lua["phaseshift.targets.bbc.state"] = "targets/bbc/state.lua"
build.install.lua["phaseshift.targets.bbc.table"] = "targets/bbc/table.lua"
build.install.lua["phaseshift.targets.bbc.target"] = "targets/bbc/target.lua"
build.install.lua["phaseshift.targets.bbc.zero_page"] = "targets/bbc/zero_page.lua"
build.install.lua["phaseshift.targets.c64.bands_asm"] = "targets/c64/bands.asm"
build.install.lua["phaseshift.targets.c64.bands"] = "targets/c64/bands.lua"
build.install.lua["phaseshift.targets.c64.colours"] = "targets/c64/colours.lua"
build.install.lua["phaseshift.targets.c64.compact"] = "targets/c64/compact.lua"
build.install.lua["phaseshift.targets.c64.gallery_asm"] = "targets/c64/gallery.asm"
build.install.lua["phaseshift.targets.c64.gallery"] = "targets/c64/gallery.lua"
build.install.lua["phaseshift.targets.c64.shadow_asm"] = "targets/c64/shadow.asm"
build.install.lua["phaseshift.targets.c64.shadow"] = "targets/c64/shadow.lua"
build.install.lua["phaseshift.targets.c64.target"] = "targets/c64/target.lua"
build.install.lua["phaseshift.targets.c64.unrolled"] = "targets/c64/unrolled.lua"
build.install.lua["phaseshift.targets.common.artists_palettes"] = "targets/common/artists_palettes.lua"
build.install.lua["phaseshift.targets.common.c.sdcc_asm"] = "targets/common/c/sdcc.asm"
build.install.lua["phaseshift.targets.common.m68000.relocations"] = "targets/common/m68000/relocations.lua"
build.install.lua["phaseshift.targets.common.machine_mk"] = "targets/common/machine.mk"
build.install.lua["phaseshift.targets.common.mos6502.clip_asm"] = "targets/common/mos6502/clip.asm"
build.install.lua["phaseshift.targets.common.mos6502.frames"] = "targets/common/mos6502/frames.lua"
build.install.lua["phaseshift.targets.common.mos6502.gallery"] = "targets/common/mos6502/gallery.lua"
build.install.lua["phaseshift.targets.common.mos6502.pictures_asm"] = "targets/common/mos6502/pictures.asm"
build.install.lua["phaseshift.targets.common.mos6502.piece_asm"] = "targets/common/mos6502/piece.asm"
build.install.lua["phaseshift.targets.common.mos6502.pieces_asm"] = "targets/common/mos6502/pieces.asm"
build.install.lua["phaseshift.targets.common.mos6502.play_asm"] = "targets/common/mos6502/play.asm"
build.install.lua["phaseshift.targets.common.mos6502.sprites"] = "targets/common/mos6502/sprites.lua"
build.install.lua["phaseshift.targets.common.mos6502.still_asm"] = "targets/common/mos6502/still.asm"
build.install.lua["phaseshift.targets.common.mos6502.tick_asm"] = "targets/common/mos6502/tick.asm"
build.install.lua["phaseshift.targets.common.mos6502.unrolled"] = "targets/common/mos6502/unrolled.lua"
build.install.lua["phaseshift.targets.common.mos6502.zero_page"] = "targets/common/mos6502/zero_page.lua"
build.install.lua["phaseshift.targets.common.msx.cartridge_asm"] = "targets/common/msx/cartridge.asm"
build.install.lua["phaseshift.targets.common.msx.cartridge"] = "targets/common/msx/cartridge.lua"
build.install.lua["phaseshift.targets.common.msx.keys_asm"] = "targets/common/msx/keys.asm"
build.install.lua["phaseshift.targets.common.pattern"] = "targets/common/pattern.lua"
build.install.lua["phaseshift.targets.common.preview.page_css"] = "targets/common/preview/page.css"
build.install.lua["phaseshift.targets.common.preview.page_html"] = "targets/common/preview/page.html"
build.install.lua["phaseshift.targets.common.preview.page_js"] = "targets/common/preview/page.js"
build.install.lua["phaseshift.targets.common.sm83.entries_asm"] = "targets/common/sm83/entries.asm"
build.install.lua["phaseshift.targets.common.sm83.entries"] = "targets/common/sm83/entries.lua"
build.install.lua["phaseshift.targets.common.starter.Makefile_in"] = "targets/common/starter/Makefile.in"
build.install.lua["phaseshift.targets.common.starter.README_md_in"] = "targets/common/starter/README.md.in"
build.install.lua["phaseshift.targets.common.starter.build_lua_in"] = "targets/common/starter/build.lua.in"
build.install.lua["phaseshift.targets.common.starter.hero_gif"] = "targets/common/starter/hero.gif"
build.install.lua["phaseshift.targets.common.vdp.access_asm"] = "targets/common/vdp/access.asm"
build.install.lua["phaseshift.targets.common.vdp.address_asm"] = "targets/common/vdp/address.asm"
build.install.lua["phaseshift.targets.common.vdp.compact"] = "targets/common/vdp/compact.lua"
build.install.lua["phaseshift.targets.common.vdp.cost"] = "targets/common/vdp/cost.lua"
build.install.lua["phaseshift.targets.common.vdp.gallery_asm"] = "targets/common/vdp/gallery.asm"
build.install.lua["phaseshift.targets.common.vdp.gallery"] = "targets/common/vdp/gallery.lua"
build.install.lua["phaseshift.targets.common.vdp.shadow_asm"] = "targets/common/vdp/shadow.asm"
build.install.lua["phaseshift.targets.common.vdp.shadow"] = "targets/common/vdp/shadow.lua"
build.install.lua["phaseshift.targets.common.vdp.tilemap_asm"] = "targets/common/vdp/tilemap.asm"
build.install.lua["phaseshift.targets.common.vdp.tilemap"] = "targets/common/vdp/tilemap.lua"
build.install.lua["phaseshift.targets.common.vdp.unrolled"] = "targets/common/vdp/unrolled.lua"
build.install.lua["phaseshift.targets.common.vdp.video_asm"] = "targets/common/vdp/video.asm"
build.install.lua["phaseshift.targets.common.vdp.video"] = "targets/common/vdp/video.lua"
build.install.lua["phaseshift.targets.common.z80.axis_asm"] = "targets/common/z80/axis.asm"
build.install.lua["phaseshift.targets.common.z80.backing_asm"] = "targets/common/z80/backing.asm"
build.install.lua["phaseshift.targets.common.z80.base_asm"] = "targets/common/z80/base.asm"
build.install.lua["phaseshift.targets.common.z80.base"] = "targets/common/z80/base.lua"
build.install.lua["phaseshift.targets.common.z80.beam_asm"] = "targets/common/z80/beam.asm"
build.install.lua["phaseshift.targets.common.z80.blend_asm"] = "targets/common/z80/blend.asm"
build.install.lua["phaseshift.targets.common.z80.entries"] = "targets/common/z80/entries.lua"
build.install.lua["phaseshift.targets.common.z80.footprint_asm"] = "targets/common/z80/footprint.asm"
build.install.lua["phaseshift.targets.common.z80.gallery"] = "targets/common/z80/gallery.lua"
build.install.lua["phaseshift.targets.common.z80.interrupts_asm"] = "targets/common/z80/interrupts.asm"
build.install.lua["phaseshift.targets.common.z80.phase_asm"] = "targets/common/z80/phase.asm"
build.install.lua["phaseshift.targets.common.z80.play_asm"] = "targets/common/z80/play.asm"
build.install.lua["phaseshift.targets.common.z80.position"] = "targets/common/z80/position.lua"
build.install.lua["phaseshift.targets.common.z80.rows_asm"] = "targets/common/z80/rows.asm"
build.install.lua["phaseshift.targets.common.z80.split_asm"] = "targets/common/z80/split.asm"
build.install.lua["phaseshift.targets.common.z80.still_asm"] = "targets/common/z80/still.asm"
build.install.lua["phaseshift.targets.common.z80.table_asm"] = "targets/common/z80/table.asm"
build.install.lua["phaseshift.targets.common.z80.table"] = "targets/common/z80/table.lua"
build.install.lua["phaseshift.targets.cpc.address_asm"] = "targets/cpc/address.asm"
build.install.lua["phaseshift.targets.cpc.compiled_asm"] = "targets/cpc/compiled.asm"
build.install.lua["phaseshift.targets.cpc.compiled"] = "targets/cpc/compiled.lua"
build.install.lua["phaseshift.targets.cpc.containers"] = "targets/cpc/containers.lua"
build.install.lua["phaseshift.targets.cpc.cost"] = "targets/cpc/cost.lua"
build.install.lua["phaseshift.targets.cpc.gallery_asm"] = "targets/cpc/gallery.asm"
build.install.lua["phaseshift.targets.cpc.gallery"] = "targets/cpc/gallery.lua"
build.install.lua["phaseshift.targets.cpc.gap_asm"] = "targets/cpc/gap.asm"
build.install.lua["phaseshift.targets.cpc.hardware_asm"] = "targets/cpc/hardware.asm"
build.install.lua["phaseshift.targets.cpc.next_cell_asm"] = "targets/cpc/next_cell.asm"
build.install.lua["phaseshift.targets.cpc.position"] = "targets/cpc/position.lua"
build.install.lua["phaseshift.targets.cpc.rows_asm"] = "targets/cpc/rows.asm"
build.install.lua["phaseshift.targets.cpc.screen"] = "targets/cpc/screen.lua"
build.install.lua["phaseshift.targets.cpc.table"] = "targets/cpc/table.lua"
build.install.lua["phaseshift.targets.cpc.target"] = "targets/cpc/target.lua"
build.install.lua["phaseshift.targets.cpc.tile_asm"] = "targets/cpc/tile.asm"
build.install.lua["phaseshift.targets.cpc.tile"] = "targets/cpc/tile.lua"
build.install.lua["phaseshift.targets.cpc.whole_asm"] = "targets/cpc/whole.asm"
build.install.lua["phaseshift.targets.gb.cartridge"] = "targets/gb/cartridge.lua"
build.install.lua["phaseshift.targets.gb.compact"] = "targets/gb/compact.lua"
build.install.lua["phaseshift.targets.gb.gallery_asm"] = "targets/gb/gallery.asm"
build.install.lua["phaseshift.targets.gb.gallery"] = "targets/gb/gallery.lua"
build.install.lua["phaseshift.targets.gb.oam_asm"] = "targets/gb/oam.asm"
build.install.lua["phaseshift.targets.gb.oam"] = "targets/gb/oam.lua"
build.install.lua["phaseshift.targets.gb.target"] = "targets/gb/target.lua"
build.install.lua["phaseshift.targets.gb.tilemap_asm"] = "targets/gb/tilemap.asm"
build.install.lua["phaseshift.targets.gb.tilemap"] = "targets/gb/tilemap.lua"
build.install.lua["phaseshift.targets.gb.unrolled"] = "targets/gb/unrolled.lua"
build.install.lua["phaseshift.targets.gb.video_asm"] = "targets/gb/video.asm"
build.install.lua["phaseshift.targets.gb.video"] = "targets/gb/video.lua"
build.install.lua["phaseshift.targets.gbc.gallery"] = "targets/gbc/gallery.lua"
build.install.lua["phaseshift.targets.gbc.target"] = "targets/gbc/target.lua"
build.install.lua["phaseshift.targets.gg.gallery"] = "targets/gg/gallery.lua"
build.install.lua["phaseshift.targets.gg.target"] = "targets/gg/target.lua"
build.install.lua["phaseshift.targets.msx1.gallery_asm"] = "targets/msx1/gallery.asm"
build.install.lua["phaseshift.targets.msx1.gallery"] = "targets/msx1/gallery.lua"
build.install.lua["phaseshift.targets.msx1.target"] = "targets/msx1/target.lua"
build.install.lua["phaseshift.targets.msx2.atlas"] = "targets/msx2/atlas.lua"
build.install.lua["phaseshift.targets.msx2.command"] = "targets/msx2/command.lua"
build.install.lua["phaseshift.targets.msx2.draw_asm"] = "targets/msx2/draw.asm"
build.install.lua["phaseshift.targets.msx2.gallery_asm"] = "targets/msx2/gallery.asm"
build.install.lua["phaseshift.targets.msx2.gallery"] = "targets/msx2/gallery.lua"
build.install.lua["phaseshift.targets.msx2.select_asm"] = "targets/msx2/select.asm"
build.install.lua["phaseshift.targets.msx2.table"] = "targets/msx2/table.lua"
build.install.lua["phaseshift.targets.msx2.target"] = "targets/msx2/target.lua"
build.install.lua["phaseshift.targets.msx2.transfer_asm"] = "targets/msx2/transfer.asm"
build.install.lua["phaseshift.targets.msx2.video_asm"] = "targets/msx2/video.asm"
build.install.lua["phaseshift.targets.nes.colours"] = "targets/nes/colours.lua"
build.install.lua["phaseshift.targets.nes.compact"] = "targets/nes/compact.lua"
build.install.lua["phaseshift.targets.nes.gallery_asm"] = "targets/nes/gallery.asm"
build.install.lua["phaseshift.targets.nes.gallery"] = "targets/nes/gallery.lua"
build.install.lua["phaseshift.targets.nes.shadow_asm"] = "targets/nes/shadow.asm"
build.install.lua["phaseshift.targets.nes.shadow"] = "targets/nes/shadow.lua"
build.install.lua["phaseshift.targets.nes.target"] = "targets/nes/target.lua"
build.install.lua["phaseshift.targets.nes.unrolled"] = "targets/nes/unrolled.lua"
build.install.lua["phaseshift.targets.next.backing_asm"] = "targets/next/backing.asm"
build.install.lua["phaseshift.targets.next.borrow_asm"] = "targets/next/borrow.asm"
build.install.lua["phaseshift.targets.next.compiled_asm"] = "targets/next/compiled.asm"
build.install.lua["phaseshift.targets.next.compiled"] = "targets/next/compiled.lua"
build.install.lua["phaseshift.targets.next.dispatcher"] = "targets/next/dispatcher.lua"
build.install.lua["phaseshift.targets.next.gallery_asm"] = "targets/next/gallery.asm"
build.install.lua["phaseshift.targets.next.gallery"] = "targets/next/gallery.lua"
build.install.lua["phaseshift.targets.next.nex"] = "targets/next/nex.lua"
build.install.lua["phaseshift.targets.next.page_asm"] = "targets/next/page.asm"
build.install.lua["phaseshift.targets.next.push_asm"] = "targets/next/push.asm"
build.install.lua["phaseshift.targets.next.push"] = "targets/next/push.lua"
build.install.lua["phaseshift.targets.next.read_asm"] = "targets/next/read.asm"
build.install.lua["phaseshift.targets.next.rows_asm"] = "targets/next/rows.asm"
build.install.lua["phaseshift.targets.next.screen_asm"] = "targets/next/screen.asm"
build.install.lua["phaseshift.targets.next.screen"] = "targets/next/screen.lua"
build.install.lua["phaseshift.targets.next.stack_asm"] = "targets/next/stack.asm"
build.install.lua["phaseshift.targets.next.stack"] = "targets/next/stack.lua"
build.install.lua["phaseshift.targets.next.stack_band_asm"] = "targets/next/stack_band.asm"
build.install.lua["phaseshift.targets.next.table_asm"] = "targets/next/table.asm"
build.install.lua["phaseshift.targets.next.table"] = "targets/next/table.lua"
build.install.lua["phaseshift.targets.next.target"] = "targets/next/target.lua"
build.install.lua["phaseshift.targets.next.walk_asm"] = "targets/next/walk.asm"
build.install.lua["phaseshift.targets.next.z80n"] = "targets/next/z80n.lua"
build.install.lua["phaseshift.targets.sms.cartridge"] = "targets/sms/cartridge.lua"
build.install.lua["phaseshift.targets.sms.gallery_asm"] = "targets/sms/gallery.asm"
build.install.lua["phaseshift.targets.sms.gallery"] = "targets/sms/gallery.lua"
build.install.lua["phaseshift.targets.sms.target"] = "targets/sms/target.lua"
build.install.lua["phaseshift.targets.spectrum.address_asm"] = "targets/spectrum/address.asm"
build.install.lua["phaseshift.targets.spectrum.attributes_asm"] = "targets/spectrum/attributes.asm"
build.install.lua["phaseshift.targets.spectrum.band_asm"] = "targets/spectrum/band.asm"
build.install.lua["phaseshift.targets.spectrum.compiled"] = "targets/spectrum/compiled.lua"
build.install.lua["phaseshift.targets.spectrum.containers"] = "targets/spectrum/containers.lua"
build.install.lua["phaseshift.targets.spectrum.copy_asm"] = "targets/spectrum/copy.asm"
build.install.lua["phaseshift.targets.spectrum.erase_asm"] = "targets/spectrum/erase.asm"
build.install.lua["phaseshift.targets.spectrum.gallery_asm"] = "targets/spectrum/gallery.asm"
build.install.lua["phaseshift.targets.spectrum.gallery"] = "targets/spectrum/gallery.lua"
build.install.lua["phaseshift.targets.spectrum.keys_asm"] = "targets/spectrum/keys.asm"
build.install.lua["phaseshift.targets.spectrum.loops_asm"] = "targets/spectrum/loops.asm"
build.install.lua["phaseshift.targets.spectrum.screen_asm"] = "targets/spectrum/screen.asm"
build.install.lua["phaseshift.targets.spectrum.screen"] = "targets/spectrum/screen.lua"
build.install.lua["phaseshift.targets.spectrum.shortcut_asm"] = "targets/spectrum/shortcut.asm"
build.install.lua["phaseshift.targets.spectrum.stack_asm"] = "targets/spectrum/stack.asm"
build.install.lua["phaseshift.targets.spectrum.stack"] = "targets/spectrum/stack.lua"
build.install.lua["phaseshift.targets.spectrum.table"] = "targets/spectrum/table.lua"
build.install.lua["phaseshift.targets.spectrum.take_rows_asm"] = "targets/spectrum/take_rows.asm"
build.install.lua["phaseshift.targets.spectrum.target"] = "targets/spectrum/target.lua"
