# Tests, linters and sanitizers. The top Makefile includes this.
JOBS ?= $(shell nproc)
SPECS ?= $(shell find spec -name '*_spec.lua' | sort)
# These use only the subset of Lua that the product does, and run on every version.
PORTABLE_SPECS := $(wildcard spec/core/*_spec.lua)
OTHER_LUAS := 5.1 5.2 5.3 jit
LINT_TOOLS := $(abspath $(BUILD)/lint-tools)
lint_path = PATH="$(LINT_TOOLS)/conda/bin:$(LINT_TOOLS)/node_modules/.bin:$$PATH"

FILES ?= $(wildcard $(shell git ls-files --cached --others --exclude-standard))
C_FILES = $(filter %.c %.h,$(FILES))
LUA_FILES = $(filter %.lua,$(FILES))
# Programs for the retro machines are for their own compilers.
HOST_C_FILES = $(filter csrc/%.c spec/%.c examples/c/%.c,$(filter-out spec/%.target.c,$(C_FILES)))

.PHONY: test other-modules lint lint-tools lint-c lint-lua lint-types format sanitize
test:
	.ci/setup build test
	$(MAKE) -s -j$(JOBS) all other-modules test-support
	@.ci/specs $(JOBS) $(SPECS:%=5.4:%) $(foreach lua,$(OTHER_LUAS),$(addprefix $(lua):,$(filter $(SPECS),$(PORTABLE_SPECS))))

other-modules: all
	for lua in $(OTHER_LUAS); do $(MAKE) -s module LUA=$$lua || exit; done

lint: lint-c lint-lua lint-types

# StyLua is its makers' npm package, since the build in conda-forge cannot read the Lua 5.4 of the emulator specs.
lint-tools:
	$(lint_path) command -v lua-language-server >/dev/null || \
	  micromamba create -y -q -p "$(LINT_TOOLS)/conda" -c conda-forge lua-language-server=3
	$(lint_path) command -v stylua >/dev/null || \
	  npm install --silent --no-save --no-audit --no-fund --prefix "$(LINT_TOOLS)" @johnnymorganz/stylua-bin@2.5.2

lint-c: $(BUILD)/include/phaseshift/layouts.h
	echo $(C_FILES) | xargs -r clang-format --dry-run --Werror
	echo $(HOST_C_FILES) | xargs -r -n 4 -P $(JOBS) sh -c 'clang-tidy --quiet "$$@" -- \
	  $(COMPILE) -I$(BUILD)/include $(shell pkg-config --cflags lua5.4)' clang-tidy

lint-lua: lint-tools
	echo $(LUA_FILES) | xargs -r luacheck --quiet --no-color
	echo $(LUA_FILES) | $(lint_path) xargs -r stylua --check
	git ls-files | lua$(LUA) rockspec/update.lua --check

lint-types: lint-tools
	$(lint_path) lua-language-server --check . --checklevel=Warning --logpath="$(abspath $(BUILD)/luals)"

format: lint-tools
	echo $(C_FILES) | xargs -r clang-format -i
	echo $(LUA_FILES) | $(lint_path) xargs -r stylua

# The specs that drive the C code in their own process, under AddressSanitizer and UBSan.
SANITIZED_SPECS = spec/stress/memory_check.lua $(PORTABLE_SPECS) spec/compile/addressing_spec.lua $(wildcard spec/art/*_spec.lua spec/colour/*_spec.lua spec/tiles/*_spec.lua)
sanitize: all
	$(MAKE) -s -j$(JOBS) module BUILD=$(BUILD)/sanitized \
	  LDFLAGS="-Wl,-z,nodelete,--wrap=malloc,--wrap=calloc,--wrap=realloc spec/stress/failing.c $(shell pkg-config --cflags lua5.4)" \
	  CFLAGS="-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all"
	.ci/specs $(JOBS) $(SANITIZED_SPECS:%=sanitized:%)
