# Collision maps for GNU Make. At the very end of a devkitARM or BlocksDS Makefile:
#
#     HITMASK_IMAGES := graphics/hero.png graphics/level.png
#     HITMASK_FLAGS_hero := --frame 32x32
#     include /usr/share/hitmask/hitmask.mk
#
# and #include "hero_hit.h". Any other Makefile includes this before its rules, and then:
#
#     CPPFLAGS += $(HITMASK_CPPFLAGS)
#     game: $(OBJECTS) $(HITMASK_OBJECTS)
#     $(OBJECTS): | $(HITMASK_GENERATED)
#
# docs/make.md lists every variable. Names in lower case are private.

hitmask_home := $(dir $(lastword $(MAKEFILE_LIST)))
hitmask_default_goal := $(.DEFAULT_GOAL)

# devkitARM's Makefiles run twice. The outer run generates the sources, so that the user's paths stay
# relative to the project, and the inner one, in the build folder, compiles them.
ifneq ($(and $(BLOCKSDS),$(ELF),$(BUILDDIR)),)
  hitmask_sdk := blocksds
  HITMASK_GRIT_DIALECT ?= blocksds
  HITMASK_DIR ?= $(BUILDDIR)/hitmask
  HITMASK_BLOB_DIR ?= $(firstword $(NITROFSDIR) $(HITMASK_DIR))
else ifneq ($(and $(DEVKITARM),$(DEPSDIR),$(BUILD)),)
  hitmask_sdk := $(if $(filter $(BUILD),$(notdir $(CURDIR))),devkitarm-inner,devkitarm)
  HITMASK_GRIT_DIALECT ?= devkitpro
  HITMASK_DIR ?= $(BUILD)/hitmask
  HITMASK_BLOB_DIR ?= $(firstword $(NITRO) $(NITRODATA) $(HITMASK_DIR))
else
  hitmask_sdk :=
  HITMASK_DIR ?= build/hitmask
  HITMASK_BLOB_DIR ?= $(HITMASK_DIR)
endif

# This file is either in an installation's share/hitmask or in a checkout's src/packaging.
HITMASK ?= $(firstword $(wildcard $(addprefix $(hitmask_home)../../bin/,hitmask hitmask.exe)) hitmask)
HITMASK_RUNTIME_DIR ?= $(firstword $(wildcard $(hitmask_home)runtime) $(hitmask_home)../../runtime)

hitmask_name = $(basename $(notdir $1))
hitmask_quote = '$(subst ','\'',$1)'
hitmask_hush := $(if $(filter 1,$(V) $(VERBOSE)),,@)

ifeq ($(hitmask_sdk),devkitarm-inner)
  override HITMASK_DIR := $(hitmask_outer_dir)
  override HITMASK_RUNTIME_DIR := $(hitmask_outer_runtime_dir)
  hitmask_names := $(hitmask_outer_names)
else
  hitmask_names := $(foreach image,$(HITMASK_IMAGES),$(call hitmask_name,$(image)))
  HITMASK_BLOB_FILES := $(foreach image,$(HITMASK_BLOBS),$(HITMASK_BLOB_DIR)/$(call hitmask_name,$(image))_hit.hmk)
endif

HITMASK_HEADERS := $(hitmask_names:%=$(HITMASK_DIR)/%_hit.h)
HITMASK_SOURCES := $(HITMASK_HEADERS:.h=.c)
HITMASK_GENERATED := $(HITMASK_SOURCES) $(HITMASK_HEADERS) $(HITMASK_BLOB_FILES)
HITMASK_CPPFLAGS := -I$(HITMASK_DIR) -I$(HITMASK_RUNTIME_DIR)
hitmask_runtime_objects := \
  $(patsubst %.c,$(HITMASK_DIR)/runtime/%.o,$(notdir $(wildcard $(HITMASK_RUNTIME_DIR)/*.c)))
HITMASK_OBJECTS := $(HITMASK_SOURCES:.c=.o) $(hitmask_runtime_objects)

# --- Generating

hitmask_command = $(strip $(HITMASK) build $(call hitmask_quote,$1) -o $2 --depfile $(HITMASK_DIR)/$(notdir $2).d \
  $(addprefix --grit-dialect ,$(HITMASK_GRIT_DIALECT)) $(HITMASK_FLAGS) $(HITMASK_FLAGS_$(call hitmask_name,$1)))

# Timestamps miss a change of flags, and a .grit file that appears. So each run records these, and the
# output is out of date when they differ.
hitmask_record = $(strip $(hitmask_command) \
  $(sort $(wildcard $(if $(filter %.json,$1),$(dir $1)*,$(basename $1)).grit)))
hitmask_changed = $(subst $(hitmask_record),,$(value hitmask_last_$(notdir $2)))$(subst \
  $(value hitmask_last_$(notdir $2)),,$(hitmask_record))

# $1 is the input, $2 the output, $3 all the files written, and $4 those as a rule's targets. A pattern,
# whose stem is the dot, is the only way before Make 4.3 to say that one command writes two files.
define hitmask_rule
-include $$(wildcard $(HITMASK_DIR)/$(notdir $2).d $(HITMASK_DIR)/$(notdir $2).last)
$3: $1 $(wildcard $(HITMASK)) $$(if $$(call hitmask_changed,$1,$2),hitmask-force)
$4:
	@echo $$(call hitmask_quote,  HITMASK $1)
	@mkdir -p $(HITMASK_DIR) $(dir $2) && rm -f $(HITMASK_DIR)/$(notdir $2).last
	$(hitmask_hush)$$(call hitmask_command,$1,$2)
	@printf 'define %s\n%s\nendef\n' hitmask_last_$(notdir $2) \
	  $$(call hitmask_quote,$$(call hitmask_record,$1,$2)) > $(HITMASK_DIR)/$(notdir $2).last
endef
hitmask_source_rule = $(call hitmask_rule,$1,$2.c,$2.c $2.h,$2%c $2%h)
hitmask_blob_rule = $(call hitmask_rule,$1,$2.hmk,$2.hmk,$2.hmk)

hitmask_refuse_twins = $(foreach image,$1,$(if $(word 2,$(foreach other,$1,\
  $(filter $(call hitmask_name,$(image)),$(call hitmask_name,$(other))))),\
  $(error hitmask: $(image) has the same name as another input; rename one of them)))

ifneq ($(hitmask_sdk),devkitarm-inner)
  ifneq ($(words $(HITMASK_GENERATED)),$(words $(sort $(HITMASK_GENERATED))))
    $(call hitmask_refuse_twins,$(HITMASK_IMAGES))
    $(call hitmask_refuse_twins,$(HITMASK_BLOBS))
  endif
  $(foreach image,$(filter $(hitmask_names:=_hit.png),$(notdir $(PNGFILES) $(SOURCES_PNG))),\
    $(error hitmask: grit and hitmask would both write a $(image:.png=.h); rename $(image)))

  $(foreach image,$(HITMASK_IMAGES),\
    $(eval $(call hitmask_source_rule,$(image),$(HITMASK_DIR)/$(call hitmask_name,$(image))_hit)))
  $(foreach image,$(HITMASK_BLOBS),\
    $(eval $(call hitmask_blob_rule,$(image),$(HITMASK_BLOB_DIR)/$(call hitmask_name,$(image))_hit)))
endif

.PHONY: hitmask-assets hitmask-clean hitmask-force
hitmask-assets: $(HITMASK_GENERATED)
hitmask-clean:
	$(hitmask_hush)rm -f $(HITMASK_GENERATED) $(HITMASK_OBJECTS)

# --- Compiling

define hitmask_compile
@echo $(call hitmask_quote,  CC      $(notdir $<))
@mkdir -p $(@D)
$(hitmask_hush)$(CC) $(CPPFLAGS) $(CFLAGS) $(HITMASK_CPPFLAGS) $(HITMASK_CFLAGS) -c $< -o $@
endef

$(HITMASK_OBJECTS): $(wildcard $(HITMASK_RUNTIME_DIR)/*.h)
$(HITMASK_SOURCES:.c=.o): %.o: %.c %.h
	$(hitmask_compile)
$(hitmask_runtime_objects): $(HITMASK_DIR)/runtime/%.o: $(HITMASK_RUNTIME_DIR)/%.c
	$(hitmask_compile)

# --- Joining the SDK's build

ifeq ($(hitmask_sdk),blocksds)
  CFLAGS += $(HITMASK_CPPFLAGS)
  CXXFLAGS += $(HITMASK_CPPFLAGS)
  OBJS += $(HITMASK_OBJECTS)
  $(OBJS_SOURCES): | $(HITMASK_GENERATED)
  $(ELF): $(HITMASK_OBJECTS)
  $(ROM): $(HITMASK_BLOB_FILES)
  $(firstword $(NITROFSDIR)): | $(HITMASK_BLOB_FILES)
  clean: hitmask-clean
else ifeq ($(hitmask_sdk),devkitarm)
  export hitmask_outer_dir := $(abspath $(HITMASK_DIR))
  export hitmask_outer_runtime_dir := $(abspath $(HITMASK_RUNTIME_DIR))
  export hitmask_outer_names := $(hitmask_names)
  export hitmask_outer_blobs := $(abspath $(HITMASK_BLOB_FILES))
  INCLUDE += -I$(hitmask_outer_dir) -I$(hitmask_outer_runtime_dir)
  # Lets the inner run find this file by a path relative to the project.
  MAKEFLAGS += -I$(CURDIR)
  $(BUILD): $(HITMASK_GENERATED)
  clean: hitmask-clean
else ifeq ($(hitmask_sdk),devkitarm-inner)
  OFILES += $(HITMASK_OBJECTS)
  $(OUTPUT).elf $(ARM9ELF): $(HITMASK_OBJECTS)
  $(OUTPUT).nds: $(hitmask_outer_blobs)
endif

.DEFAULT_GOAL := $(hitmask_default_goal)
