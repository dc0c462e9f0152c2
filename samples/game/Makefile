# Makes build/gem_knight.nds from the PNGs. Set HITMASK to the compiler if it is not on the PATH.

BUILD ?= build
A := ../art

# Collision maps: C sources for the DS, and the same as blobs for the PC.
HITMASK_DIR := $(BUILD)/hitmask
HITMASK_IMAGES := $(patsubst %,$A/%.png,hero slime bat boss rotor gem ship bullet beam level)
HITMASK_BLOBS := $(HITMASK_IMAGES)

HITMASK_FLAGS_hero := --frame 32x32 --layer art=art --layer walker=rect:12,10,8,22 \
    --layer hurt=color:FF0000,image=$A/hero_mask.png --layer attack=color:FFFF00,image=$A/hero_mask.png \
    --point tip=color:00FFFF,image=$A/hero_mask.png \
    --tag idle=0-1 --tag run=2-5 --tag jump=6-7 --tag swing=8-10 --tag stagger=11-11
HITMASK_FLAGS_level := --layer ground=color:FFFFFF,image=$A/level_mask.png \
    --layer platforms=color:00FF00,image=$A/level_mask.png --layer spikes=color:FF0000,image=$A/level_mask.png
HITMASK_FLAGS_boss := --frame 96x96 --layer art=art --layer eye=circle:48,42,14
HITMASK_FLAGS_slime := --frame 16x16
HITMASK_FLAGS_bat := --frame 32x16
HITMASK_FLAGS_gem := --frame 16x16
HITMASK_FLAGS_ship := --frame 64x32
HITMASK_FLAGS_bullet := --frame 8x8
include ../../src/packaging/hitmask.mk

# The ROM
NAME := gem_knight
SOURCES := $(wildcard logic/*.c ds/*.c)
ART := $(addprefix $A/,hero.png:32x32 slime.png:16x16 bat.png:32x16 boss.png:96x96 rotor.png:64x64 gem.png:16x16 \
    ship.png:64x32 bullet.png:8x8 beam.png:16x16 heart.png:8x8 level.png:map sky.png:map)
HEADERS := $(HITMASK_GENERATED)
OBJECTS := $(HITMASK_OBJECTS)
CPPFLAGS += -Ilogic $(HITMASK_CPPFLAGS)
include ../kit/kit.mk
