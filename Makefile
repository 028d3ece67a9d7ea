# make            the library, the Lua module and build/phaseshift
# make install    the library, its headers and its pkg-config file, under PREFIX
# make standalone the command as one executable
# make test       every spec; `make lint`, `make format`, `make sanitize` and `make bench` do as they say
LUA ?= 5.4
PREFIX ?= /usr/local
CFLAGS ?= -O2
BUILD := build
VERSION := $(shell sed -n 's/.*version = "\(.*\)".*/\1/p' lua/phaseshift/init.lua)

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -pedantic
COMPILE = -std=c99 $(WARNINGS) -Icsrc/include $(shell pkg-config --cflags libpng)
LIBRARIES := -lpng -lgif -lz
LIBRARY_SOURCES := $(wildcard csrc/core/*.c csrc/compile/*.c csrc/art/*.c)
HOST_SOURCES := $(wildcard csrc/host/*.c)
BINDING_SOURCES := $(wildcard csrc/lua/*.c)
LUA_SOURCES := $(shell find lua/phaseshift -name '*.lua')
OBJECTS := $(BUILD)/objects
MODULE := $(BUILD)/$(LUA)/phaseshift/core.so
MODULE_PARTS := $(BINDING_SOURCES:csrc/lua/%.c=$(BUILD)/$(LUA)/%.o) $(HOST_SOURCES:csrc/%.c=$(OBJECTS)/%.o) $(BUILD)/libphaseshift.a

.PHONY: all module install clean
.DELETE_ON_ERROR:
all: $(BUILD)/libphaseshift.a $(BUILD)/phaseshift
module: $(MODULE)

$(OBJECTS)/%.o: csrc/%.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(CFLAGS) -fPIC -fno-semantic-interposition -MMD -MP -c $< -o $@

$(BUILD)/$(LUA)/%.o: csrc/lua/%.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(shell pkg-config --cflags lua$(LUA)) $(CFLAGS) -fPIC -fvisibility=hidden -MMD -MP -c $< -o $@

$(BUILD)/libphaseshift.a: $(LIBRARY_SOURCES:csrc/%.c=$(OBJECTS)/%.o)
	rm -f $@
	$(AR) rcs $@ $^

$(MODULE): $(MODULE_PARTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -fPIC -pthread $^ $(LIBRARIES) -o $@

$(BUILD)/phaseshift: $(MODULE) lua/launcher.lua $(LUA_SOURCES)
	rm -rf $(BUILD)/bytecode
	@{ echo "#!$$(command -v lua$(LUA))" && lua$(LUA) lua/launcher.lua $(BUILD)/bytecode $(BUILD)/$(LUA) $(LUA_SOURCES) && \
	  sed 1d lua/phaseshift/cli/main.lua; } >$@
	chmod +x $@

$(BUILD)/include/phaseshift/layouts.h: csrc/layouts.lua $(wildcard targets/*/target.lua) $(BUILD)/phaseshift
	@mkdir -p $(@D)
	$(BUILD)/phaseshift run $< >$@

install: $(BUILD)/libphaseshift.a $(BUILD)/include/phaseshift/layouts.h
	install -d "$(DESTDIR)$(PREFIX)/include/phaseshift" "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	install -m 644 csrc/include/phaseshift/*.h $(BUILD)/include/phaseshift/layouts.h "$(DESTDIR)$(PREFIX)/include/phaseshift"
	install -m 644 $(BUILD)/libphaseshift.a "$(DESTDIR)$(PREFIX)/lib"
	printf '%s\n' 'prefix=$(PREFIX)' '' 'Name: phaseshift' 'Description: Pre-shifted sprites for retro machines' \
	  'Version: $(VERSION)' 'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lphaseshift $(LIBRARIES)' \
	  >"$(DESTDIR)$(PREFIX)/lib/pkgconfig/phaseshift.pc"

clean:
	rm -rf $(BUILD)

-include $(wildcard $(OBJECTS)/*/*.d $(BUILD)/$(LUA)/*.d)
include $(wildcard .ci/*.mk csrc/*/*.mk spec/*/*.mk)
