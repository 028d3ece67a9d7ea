TARGET := amiga
CONTAINERS := adf exe
include ../common/machine.mk
