TARGET := cpc
CONTAINERS := dsk sna
include ../common/machine.mk
