# The C modules of the test harness, which runs under Lua 5.4 only.
.PHONY: test-support
test-support: build/spec/z80ex.so build/spec/png.so

SUPPORT_CC = $(CC) -std=c99 -O2 -Wall -Wextra -Werror -shared -fPIC $$(pkg-config --cflags lua5.4)

build/spec/z80ex.so: spec/support/cpu/z80ex.c
	@mkdir -p $(@D)
	$(SUPPORT_CC) -o $@ $< -lz80ex

build/spec/png.so: spec/support/png.c
	@mkdir -p $(@D)
	$(SUPPORT_CC) -o $@ $< -lpng
