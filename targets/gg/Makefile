TARGET := gg
CONTAINERS := gg
include ../common/machine.mk
