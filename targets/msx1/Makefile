TARGET := msx1
CONTAINERS := rom
include ../common/machine.mk
