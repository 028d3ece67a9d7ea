# Converts a folder of art again only when something in it has changed.
PHASESHIFT ?= phaseshift
ART ?= ../art

build/sprites.stamp:
	$(PHASESHIFT) convert "$(ART)" -t spectrum -o build/sprites --prune --depfile build/sprites.d --quiet

-include build/sprites.d
