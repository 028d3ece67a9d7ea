TARGET := next
CONTAINERS := nex
include ../common/machine.mk
