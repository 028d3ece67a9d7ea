TARGET := nes
CONTAINERS := nes
include ../common/machine.mk
