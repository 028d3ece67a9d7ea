# `make` builds the game for three machines, and `make gb` for one. It needs SDCC 4.2 or later.
PHASESHIFT ?= $(or $(wildcard ../../build/phaseshift),phaseshift)
MACHINES := spectrum cpc gb

.PHONY: all clean $(MACHINES)
.DELETE_ON_ERROR:
ifndef MACHINE
all: $(MACHINES)
$(MACHINES):
	$(MAKE) MACHINE=$@
clean:
	rm -rf build
else

CPU := z80
ASSEMBLER := sdasz80
ifeq ($(MACHINE),spectrum)
FILES := tap sna
SCREEN := -DWIDTH=256 -DHEIGHT=192
ORIGIN := 0x8000
PLACES := --data-loc 0x7800 -Wl-gSTACK=0xFDFD
RUNTIME := --phases 4 --draw table
SPRITES := $(RUNTIME) --ink ffffff,ff8000
TILES := $(SPRITES) --format c -o build/spectrum/tiles.s
else ifeq ($(MACHINE),cpc)
FILES := dsk sna
SCREEN := -DWIDTH=320 -DHEIGHT=200
ORIGIN := 0x0800
PLACES := --data-loc 0x0100 -Wl-gSTACK=0x0800
PENS := --palette 000080,000000,ff8000,ffffff
RUNTIME := --phases 2 --draw table,tile
SPRITES := --phases 2 --draw table $(PENS)
TILES := --draw tile $(PENS) --format c -o build/cpc/tiles.s
else ifeq ($(MACHINE),gb)
CPU := sm83
ASSEMBLER := sdasgb
FILES := gb
SCREEN := -DWIDTH=160 -DHEIGHT=144
ORIGIN := 0
CODE := 0x0150
PLACES := --data-loc 0xC000 -Wl-gSTACK=0xE000
RUNTIME := --draw table --define ps_ram=0xD000
SPRITES := --draw table
TILES := --mode tiles -o build/gb/tiles.c
endif

OUT := build/$(MACHINE)
TILE_SOURCE := $(lastword $(TILES))
GENERATED := $(OUT)/runtime.s $(OUT)/sprites.s $(TILE_SOURCE)
COMPILE = sdcc -m$(CPU) $(SCREEN) -I$(OUT) -c $< -o $@

all: $(FILES:%=$(OUT)/pearls.%)

$(FILES:%=$(OUT)/pearls.%): $(OUT)/game.bin
	$(PHASESHIFT) pack $< -t $(MACHINE) --address $(ORIGIN) -o $@ && touch $@

$(OUT)/game.bin: $(patsubst %,$(OUT)/%.rel,start game $(MACHINE) runtime sprites tiles)
	sdcc -m$(CPU) --no-std-crt0 --code-loc $(or $(CODE),$(ORIGIN)) $(PLACES) $^ -o $(OUT)/game.ihx
	makebin -p -s 65536 -o $$(($(ORIGIN))) $(OUT)/game.ihx $@

$(OUT)/runtime.s: Makefile
	$(PHASESHIFT) runtime -t $(MACHINE) $(RUNTIME) --format c -o $@ && touch $@

$(OUT)/sprites.s: art/sprites $(wildcard art/sprites/*) Makefile
	$(PHASESHIFT) convert $< -t $(MACHINE) --mirror x $(SPRITES) --format c -o $@ && touch $@

$(TILE_SOURCE): art/tiles.png Makefile
	$(PHASESHIFT) convert $< -t $(MACHINE) --frame 8x8 --transparent none $(TILES) && touch $@

$(OUT)/%.rel: %.c game.h $(GENERATED)
	$(COMPILE)
$(OUT)/%.rel: $(OUT)/%.c
	$(COMPILE)
$(OUT)/%.rel: %.s | $(GENERATED)
	$(ASSEMBLER) -o $@ $<
$(OUT)/%.rel: $(OUT)/%.s
	$(ASSEMBLER) -o $@ $<
endif
