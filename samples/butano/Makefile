# make LIBBUTANO=path/to/butano/butano
# Butano's own template has more settings, and explains each.

TARGET := knight
BUILD := build
LIBBUTANO ?= ../../../butano/butano
PYTHON ?= python3
SOURCES := src
GRAPHICS := graphics
AUDIOBACKEND := null
DMGAUDIOBACKEND := null
ROMTITLE := KNIGHT
ROMCODE := HMSK

ifndef LIBBUTANOABS
export LIBBUTANOABS := $(realpath $(LIBBUTANO))
endif
include $(LIBBUTANOABS)/butano.mak

# An installed hitmask has this file in share/hitmask.
HITMASK_MK ?= ../../src/packaging/hitmask.mk
HITMASK_IMAGES := graphics/knight.json graphics/bat.json graphics/blade.json
HITMASK_CFLAGS := -D'HMK_HOT=__attribute__((section(".iwram")))'
include $(HITMASK_MK)
