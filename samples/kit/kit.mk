# Builds $(BUILD)/$(NAME).nds with arm-none-eabi-gcc and no SDK. Before including this file, set:
#   NAME      of the ROM
#   SOURCES   its C files
#   ART       its pictures, as png2tiles takes them; they become $(BUILD)/art.h
#   HEADERS   other generated headers, which are made before anything is compiled
#   OBJECTS   other objects to link; $(CC) and $(CFLAGS) are the ARM9's
#   CPPFLAGS  more include folders

KIT := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
BUILD ?= build
CROSS ?= arm-none-eabi-
HOST_CC ?= cc
NDSROM ?= $(BUILD)/ndsrom
PNG2TILES ?= $(BUILD)/png2tiles

KIT_FLAGS := -std=c99 -O2 -Wall -Wextra -Wconversion -mfloat-abi=soft -ffreestanding -nostdlib \
             -ffunction-sections -fdata-sections -Wl,--gc-sections
CC := $(CROSS)gcc
CFLAGS := $(KIT_FLAGS) -mcpu=arm946e-s -marm
ARM9_SOURCES := $(SOURCES) $(addprefix $(KIT)/,system.c sprites.c console.c font.c memory.c)
ARM9_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(notdir $(ARM9_SOURCES)))

.DEFAULT_GOAL := $(BUILD)/$(NAME).nds
.DELETE_ON_ERROR:

$(BUILD)/$(NAME).nds: $(BUILD)/arm9.bin $(BUILD)/arm7.bin $(NDSROM)
	$(NDSROM) $@ $(NAME) $(BUILD)/arm9.bin $(BUILD)/arm7.bin
	$(CROSS)nm $(BUILD)/arm9.elf > $(@:.nds=.sym)

$(BUILD)/arm9.bin $(BUILD)/arm7.bin: %.bin: %.elf
	$(CROSS)objcopy -O binary $< $@

$(BUILD)/arm9.elf: $(KIT)/arm9.ld $(KIT)/arm9_start.s $(ARM9_OBJECTS) $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ -T $^ -lgcc

$(BUILD)/arm7.elf: $(KIT)/arm7.ld $(KIT)/arm7_start.s $(KIT)/arm7.c $(KIT)/registers.h | $(BUILD)/.
	$(CC) $(KIT_FLAGS) -mcpu=arm7tdmi -o $@ -T $(filter-out %.h,$^) -lgcc

define compile_arm9
$(BUILD)/$(notdir $(1:.c=.o)): $1 | $(BUILD)/art.h $(HEADERS)
	$$(CC) $$(CFLAGS) -I$$(KIT) -I$$(BUILD) $$(CPPFLAGS) -MMD -MP -c $$< -o $$@
endef
$(foreach source,$(ARM9_SOURCES),$(eval $(call compile_arm9,$(source))))

$(BUILD)/art.h: $(filter %.png,$(subst :, ,$(ART))) $(PNG2TILES) Makefile | $(BUILD)/.
	$(PNG2TILES) $(ART) > $@

$(BUILD)/ndsrom $(BUILD)/png2tiles: $(BUILD)/%: $(KIT)/tools/%.c | $(BUILD)/.
	$(HOST_CC) -isystem /usr/include/stb $< -o $@ -lm

$(BUILD)/.:
	mkdir -p $(BUILD)

.PHONY: clean
clean:
	rm -rf $(BUILD)

-include $(ARM9_OBJECTS:.o=.d)
