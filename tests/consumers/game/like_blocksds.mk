# The few variables and rules of a BlocksDS Makefile that hitmask.mk relies on.
BLOCKSDS := unused
NITROFSDIR := nitrofs
BUILDDIR := build/game
ELF := build/game.elf
ROM := game.nds
CC := arm-none-eabi-gcc
CFLAGS := -mcpu=arm946e-s -mthumb -ffreestanding
OBJS_SOURCES := $(BUILDDIR)/source/collide.c.o
OBJS := $(OBJS_SOURCES)

$(ROM): $(ELF) $(NITROFSDIR)
	cat $(ELF) $(NITROFSDIR)/* > $@
$(ELF): $(OBJS)
	$(CC) -nostdlib -r $(OBJS) -o $@
$(BUILDDIR)/%.c.o: %.c
	mkdir -p $(@D) && $(CC) $(CFLAGS) -MMD -MP -c $< -o $@
clean:
	rm -rf build $(ROM)
-include $(OBJS:.o=.d)

HITMASK_IMAGES := art/hero.png art/enemy.json
HITMASK_BLOBS := art/level.png
include tools/share/hitmask/hitmask.mk
