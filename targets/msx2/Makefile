TARGET := msx2
CONTAINERS := rom
include ../common/machine.mk
