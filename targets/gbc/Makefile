TARGET := gbc
CONTAINERS := gbc
include ../common/machine.mk
