# `make bench` prints every figure; `make bench BENCH=spectrum` prints those of spectrum_bench.lua.
BENCH ?= *
.PHONY: bench
bench: all test-support $(patsubst spec/%.c,$(BUILD)/%,$(wildcard spec/bench/*.c))
	@for file in spec/bench/$(BENCH)_bench.lua; do LUA_PATH='./?.lua;./?/init.lua;;' $(BUILD)/phaseshift run $$file || exit; done

$(BUILD)/bench/%: spec/bench/%.c $(BUILD)/libphaseshift.a $(BUILD)/include/phaseshift/layouts.h
	@mkdir -p $(@D)
	$(CC) $(COMPILE) -I$(BUILD)/include $(CFLAGS) $< $(BUILD)/libphaseshift.a $(LIBRARIES) -o $@
