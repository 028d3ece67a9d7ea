TARGET := c64
CONTAINERS := prg
include ../common/machine.mk
