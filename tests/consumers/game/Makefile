HITMASK_IMAGES := art/hero.png art/enemy.json
HITMASK_BLOBS := art/level.png
HITMASK_FLAGS := --transparent alpha
include $(HITMASK_MK)

OBJECTS := main.o source/collide.o
CPPFLAGS += -MMD -MP $(HITMASK_CPPFLAGS)

game: $(OBJECTS) $(HITMASK_OBJECTS)
	$(CC) -o $@ $^
$(OBJECTS): | $(HITMASK_GENERATED)
-include $(OBJECTS:.o=.d)
