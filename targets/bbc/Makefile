TARGET := bbc
CONTAINERS := ssd
include ../common/machine.mk
