# The few variables and rules of a devkitARM Makefile that hitmask.mk relies on. It runs again in build/.
DEVKITARM := unused
NITRO := nitrofs
BUILD := build
CC := arm-none-eabi-gcc
CFLAGS := -mcpu=arm946e-s -ffreestanding -MMD -MP $(INCLUDE)

ifeq ($(MAKELEVEL),0)
export OUTPUT := $(CURDIR)/game
export DEPSDIR := $(CURDIR)/$(BUILD)
export VPATH := $(CURDIR)/source
export OFILES := collide.o
export INCLUDE := -I$(DEPSDIR)
.PHONY: $(BUILD)
$(BUILD):
	mkdir -p $@ && $(MAKE) -C $@ -f $(CURDIR)/like_devkitarm.mk
clean:
	rm -rf $(BUILD) game.*
else
$(OUTPUT).nds: $(OUTPUT).elf
	cat $< ../$(NITRO)/* > $@
$(OUTPUT).elf: $(OFILES)
	$(CC) -nostdlib -r $(OFILES) -o $@
-include *.d
endif

HITMASK_IMAGES := $(wildcard art/hero.png art/*.json)
HITMASK_BLOBS := art/level.png
include tools/share/hitmask/hitmask.mk
