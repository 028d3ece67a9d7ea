# The C module behind spec/support/cpu/z80.lua. The harness runs under Lua 5.4 only.
.PHONY: test-support
test-support: build/spec/z80ex.so

build/spec/z80ex.so: spec/support/cpu/z80ex.c
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 -Wall -Wextra -Werror -shared -fPIC $$(pkg-config --cflags lua5.4) -o $@ $< -lz80ex
