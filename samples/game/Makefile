# Makes build/gem_knight.nds from the art. Set HITMASK to the compiler if it is not on the PATH.

BUILD ?= build
A := ../art

# Collision maps: C sources for the DS, and the same as blobs for the PC.
HITMASK_DIR := $(BUILD)/hitmask
HITMASK_IMAGES := $A/hero.aseprite $A/valley.tmx \
    $(patsubst %,$A/%.png,slime bat boss rotor gem ship bullet beam lift block)
HITMASK_BLOBS := $(HITMASK_IMAGES)

# Frames, tags and the map's points come from the files. These flags only say which parts become shapes.
HITMASK_FLAGS_hero := --layer art=art --layer walker=rect:12,10,8,22 --layer hurt=layer:hurt \
    --layer attack=layer:attack --point tip=layer:tip
HITMASK_FLAGS_valley := --layer ground=layer:Ground --layer platforms=class:platform --layer spikes=class:spikes
HITMASK_FLAGS_boss := --frame 96x96 --layer art=art --layer eye=circle:48,42,14
HITMASK_FLAGS_slime := --frame 16x16
HITMASK_FLAGS_bat := --frame 32x16
HITMASK_FLAGS_gem := --frame 16x16
HITMASK_FLAGS_ship := --frame 64x32
HITMASK_FLAGS_bullet := --frame 8x8
include ../../src/packaging/hitmask.mk

# The ROM. hero.png and valley.png are exported from the two editors' files.
NAME := gem_knight
SOURCES := $(wildcard logic/*.c ds/*.c)
ART := $(addprefix $A/,hero.png:32x32 slime.png:16x16 bat.png:32x16 boss.png:96x96 rotor.png:64x64 gem.png:16x16 \
    ship.png:64x32 bullet.png:8x8 beam.png:16x16 lift.png:32x8 block.png:16x16 heart.png:8x8 valley.png:map sky.png:map)
HEADERS := $(HITMASK_GENERATED)
OBJECTS := $(HITMASK_OBJECTS)
CPPFLAGS += -Ilogic $(HITMASK_CPPFLAGS)
include ../kit/kit.mk
