# `make standalone` links the command, Lua 5.4 and targets/ into build/standalone/phaseshift. For Windows, add
# CROSS=x86_64-w64-mingw32- and CROSS_PREFIX=a folder whose include/ and lib/ hold Lua, lfs, cjson, libpng and giflib.
STANDALONE := $(BUILD)/standalone
EMBEDDED := csrc/standalone/boot.lua \
  $(sort $(shell find lua/phaseshift targets -type f ! -name Makefile ! -name '*.inc' ! -path '*/build/*'))
STANDALONE_SOURCES := csrc/standalone/main.c $(STANDALONE)/embedded.c

ifdef CROSS
STANDALONE_PROGRAM := $(STANDALONE)/phaseshift.exe
STANDALONE_PARTS := $(LIBRARY_SOURCES) $(HOST_SOURCES) $(BINDING_SOURCES) $(STANDALONE)/windows.o
STANDALONE_FLAGS = -I$(CROSS_PREFIX)/include -L$(CROSS_PREFIX)/lib -static -llfs -lcjson -llua $(LIBRARIES)
else
STANDALONE_PROGRAM := $(STANDALONE)/phaseshift
STANDALONE_PARTS := $(MODULE_PARTS)
STANDALONE_FLAGS = $(shell pkg-config --cflags lua5.4) \
  -Wl,-Bstatic -llua5.4-filesystem -llua5.4-cjson -llua5.4 $(LIBRARIES) -Wl,-Bdynamic
endif

.PHONY: standalone
standalone: $(STANDALONE_PROGRAM)

$(STANDALONE_PROGRAM): $(STANDALONE_SOURCES) $(STANDALONE_PARTS)
	$(if $(CROSS),$(CROSS)gcc,$(CC)) -std=c99 $(WARNINGS) $(CFLAGS) -Icsrc/include -Icsrc/standalone -pthread -s $^ $(STANDALONE_FLAGS) -lm -o $@

$(STANDALONE)/embedded.c: csrc/standalone/embed.lua $(EMBEDDED) $(BUILD)/phaseshift
	@mkdir -p $(@D)
	@$(BUILD)/phaseshift run $< $(EMBEDDED) >$@

$(STANDALONE)/windows.o: csrc/standalone/windows.rc csrc/standalone/windows.manifest
	@mkdir -p $(@D)
	$(CROSS)windres -Icsrc/standalone $< $@
