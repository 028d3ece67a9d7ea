# make builds build/crowd.tap, for LOAD "" on a 48K Spectrum. `make COUNT=20` moves another number of sprites.
PHASESHIFT ?= phaseshift
BUILD ?= build
COUNT ?= 28
OPTIONS := -t spectrum --draw fast --erase fast --quiet

.PHONY: all
all: $(BUILD)/runtime.asm $(BUILD)/blob.asm
	pasmo -I $(BUILD) --equ count=$(COUNT) --name crowd --tapbas crowd.asm $(BUILD)/crowd.tap $(BUILD)/crowd.sym

$(BUILD)/runtime.asm: Makefile
	$(PHASESHIFT) runtime $(OPTIONS) -o $@

# The budget is the uncontended memory that the program, its vectors and the clean screen leave.
$(BUILD)/blob.asm: blob.rows Makefile
	$(PHASESHIFT) convert $< $(OPTIONS) --origin 0x8000 --budget 0x6300 -o $@
