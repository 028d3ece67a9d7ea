TARGET := sms
CONTAINERS := sms
include ../common/machine.mk
