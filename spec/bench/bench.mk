# `make bench` prints every figure; `make bench BENCH=spectrum` prints those of spectrum_bench.lua.
BENCH ?= *
.PHONY: bench
bench: all test-support
	@for file in spec/bench/$(BENCH)_bench.lua; do LUA_PATH='./?.lua;./?/init.lua;;' $(BUILD)/phaseshift run $$file || exit; done
