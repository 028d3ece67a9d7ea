# The rules of every machine's folder. Its Makefile sets these, and then includes this file:
#   TARGET      the machine
#   CONTAINERS  the extensions of its galleries
#   ART         one art file; by default the example ghost
#   OPTIONS     for every command, such as a --mode
#   DRAW        the --draw kind; by default table
#
# make               the still and the playable gallery in each container, under build/
# make regenerate    NAME.inc again, where NAME is the art file's; it is committed
# make check-assets  fails if NAME.inc is missing or stale
ROOT := ../..
PHASESHIFT ?= $(ROOT)/build/phaseshift
ART ?= $(ROOT)/examples/art/ghost.json
DRAW ?= table
INCLUDE := $(basename $(notdir $(ART))).inc
ARGUMENTS = $(ART) --target $(TARGET) --draw $(DRAW) $(OPTIONS)

.PHONY: all regenerate check-assets clean always
all: $(CONTAINERS:%=build/gallery.%) $(CONTAINERS:%=build/play.%)

# phaseshift leaves a file alone unless its bytes would change, so it is always asked.
build/gallery.%: $(PHASESHIFT) always
	$(PHASESHIFT) gallery $(ARGUMENTS) --output $@

build/play.%: $(PHASESHIFT) always
	$(PHASESHIFT) gallery $(ARGUMENTS) --play --output $@

regenerate: $(PHASESHIFT)
	$(PHASESHIFT) convert $(ARGUMENTS) --output $(INCLUDE)

check-assets: $(PHASESHIFT)
	$(PHASESHIFT) convert $(ARGUMENTS) --output $(INCLUDE) --check

clean:
	rm -rf build

$(ROOT)/build/phaseshift:
	$(MAKE) -C $(ROOT)
