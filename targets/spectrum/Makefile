TARGET := spectrum
CONTAINERS := tap sna
include ../common/machine.mk
