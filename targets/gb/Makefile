TARGET := gb
CONTAINERS := gb
include ../common/machine.mk
