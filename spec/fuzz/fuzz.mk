# `make fuzz` is a short, seeded run of each target. For a long one: make fuzz FUZZ_SECONDS=600 FUZZ_SEED=0
FUZZ_SECONDS ?= 5
FUZZ_SEED ?= 1
FUZZ := $(BUILD)/fuzz
FUZZ_COMPILE = clang $(COMPILE) -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all

$(FUZZ)/picture: spec/fuzz/picture.c $(wildcard csrc/art/*.[ch] csrc/include/phaseshift/*.h) \
  $(addprefix csrc/core/,image.c sprite.c one_bit.c)
	@mkdir -p $(@D)
	$(FUZZ_COMPILE) $(filter %.c,$^) $(LIBRARIES) -o $@

$(FUZZ)/text: spec/fuzz/text.c
	@mkdir -p $(@D)
	$(FUZZ_COMPILE) $< $(shell pkg-config --cflags --libs lua5.4) -o $@

run_fuzzer = $(FUZZ)/$(1) $(2) -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=20 \
  -artifact_prefix=$(FUZZ)/ $(FUZZ)/seeds/$(1) >$(FUZZ)/$(1).log 2>&1 || { tail -n 60 $(FUZZ)/$(1).log; exit 1; }; \
  echo "$(1): $$(tail -n 1 $(FUZZ)/$(1).log)"

# Lua frees its memory late, which would start a slow search for leaks after every input.
.PHONY: fuzz
fuzz: all $(FUZZ)/picture $(FUZZ)/text
	rm -rf $(FUZZ)/seeds
	lua5.4 spec/fuzz/seeds.lua $(FUZZ)/seeds
	$(call run_fuzzer,picture)
	$(call run_fuzzer,text,-detect_leaks=0)
