# Collision maps for GNU Make. At the very end of a devkitARM, BlocksDS or Butano Makefile:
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

# devkitARM's Makefiles run twice, and so do Butano's. The outer run generates the sources, so that the user's
# paths stay relative to the project, and the inner one, in the build folder, compiles them.
ifneq ($(and $(BLOCKSDS),$(ELF),$(BUILDDIR)),)
  hitmask_sdk := blocksds
  HITMASK_GRIT_DIALECT ?= blocksds
  HITMASK_DIR ?= $(BUILDDIR)/hitmask
  HITMASK_BLOB_DIR ?= $(firstword $(NITROFSDIR) $(HITMASK_DIR))
else ifneq ($(and $(DEVKITARM)$(LIBBUTANOABS),$(DEPSDIR),$(BUILD)),)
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

hitmask_hush := $(if $(filter 1,$(V) $(VERBOSE)),,@)

# --- Names

hitmask_quote = '$(subst ','\'',$1)'
# A file that exists, as a prerequisite or for $(wildcard), which would both take hero[1] for a pattern.
hitmask_literal = $(subst [,\[,$(subst *,\*,$(subst ?,\?,$1)))

# No escape protects a file that doesn't exist yet. So an output is made under a plain name, which has _ for
# each of these characters, and then is also given its own name as an alias.
hitmask_odd_characters := [ ] * ? ' " ` ( ) { } < > & | ; : = , % $$ \#
hitmask_without = $(if $2,$(call hitmask_without,$(subst $(firstword $2),_,$1),$(wordlist 2,99,$2)),$1)
hitmask_name = $(basename $(notdir $1))
hitmask_plain_name = $(call hitmask_without,$(hitmask_name),$(hitmask_odd_characters))
hitmask_is_odd = $(if $(findstring $(hitmask_name),$(hitmask_plain_name)),,odd)
hitmask_header_alias = $(if $(hitmask_is_odd),$(HITMASK_DIR)/$(hitmask_name)_hit.h)
hitmask_blob_alias = $(if $(hitmask_is_odd),$(HITMASK_BLOB_DIR)/$(hitmask_name)_hit.hmk)
hitmask_blob = $(if $(hitmask_is_odd),$(HITMASK_DIR),$(HITMASK_BLOB_DIR))/$(hitmask_plain_name)_hit.hmk

ifeq ($(hitmask_sdk),devkitarm-inner)
  override HITMASK_DIR := $(hitmask_outer_dir)
  override HITMASK_RUNTIME_DIR := $(hitmask_outer_runtime_dir)
  hitmask_names := $(hitmask_outer_names)
else
  hitmask_names := $(foreach image,$(HITMASK_IMAGES),$(call hitmask_plain_name,$(image)))
  HITMASK_BLOB_FILES := $(foreach image,$(HITMASK_BLOBS),$(call hitmask_blob,$(image)))
  hitmask_aliases := $(foreach image,$(HITMASK_IMAGES),$(call hitmask_header_alias,$(image))) \
                     $(foreach image,$(HITMASK_BLOBS),$(call hitmask_blob_alias,$(image)))
endif

HITMASK_HEADERS := $(hitmask_names:%=$(HITMASK_DIR)/%_hit.h)
HITMASK_SOURCES := $(HITMASK_HEADERS:.h=.c)
HITMASK_GENERATED := $(HITMASK_SOURCES) $(HITMASK_HEADERS) $(HITMASK_BLOB_FILES)
HITMASK_CPPFLAGS := -I$(HITMASK_DIR) -I$(HITMASK_RUNTIME_DIR)
hitmask_runtime_objects := \
  $(patsubst %.c,$(HITMASK_DIR)/runtime/%.o,$(notdir $(wildcard $(HITMASK_RUNTIME_DIR)/*.c)))
HITMASK_OBJECTS := $(HITMASK_SOURCES:.c=.o) $(hitmask_runtime_objects)

# --- Remembering what timestamps miss

# $1 names a record, and $2 is its text for this run.
hitmask_record_file = $(HITMASK_DIR)/$1.last
hitmask_differs = $(subst $2,,$(value hitmask_last_$1))$(subst $(value hitmask_last_$1),,$2)
hitmask_remember = printf 'define %s\n%s\nendef\n' hitmask_last_$1 $(call hitmask_quote,$2) > $(hitmask_record_file)

# --- Generating

# In these, $1 is an input and $2 its output.
hitmask_command = $(strip $(HITMASK) build $(call hitmask_quote,$1) -o $2 \
  --depfile $(HITMASK_DIR)/$(notdir $2).d --depfile-for make \
  $(addprefix --grit-dialect ,$(HITMASK_GRIT_DIALECT)) $(HITMASK_FLAGS) $(HITMASK_FLAGS_$(hitmask_name)))

# The depfile can't list a .grit file that is yet to appear. A picture's has its name, and a sheet or a map
# names its own pictures.
hitmask_pictures := %.png %.PNG %.bmp %.BMP %.tga %.TGA %.ase %.aseprite
hitmask_grit_stem = $(if $(filter $(hitmask_pictures),$1),$(basename $(hitmask_literal)),$(dir $(hitmask_literal))*)
hitmask_record = $(strip $(hitmask_command) $(sort $(wildcard $(hitmask_grit_stem).[gG][rR][iI][tT])))

# $3 is the output's alias, if it has one.
hitmask_is_stale = $(or $(call hitmask_differs,$(notdir $2),$(hitmask_record)),\
  $(if $3,$(if $(wildcard $(call hitmask_literal,$3)),,missing)))
hitmask_write_header_alias = echo '$(hitmask_hash)include "$(notdir $(2:.c=.h))"' > $(call hitmask_quote,$3)
hitmask_write_blob_alias = mkdir -p $(HITMASK_BLOB_DIR) && cp $2 $(call hitmask_quote,$3)
hitmask_hash := \#

define hitmask_generate
@echo $(call hitmask_quote,  HITMASK $1)
@mkdir -p $(HITMASK_DIR) $(dir $2) && rm -f $(call hitmask_record_file,$(notdir $2))
$(hitmask_hush)$(hitmask_command)
@$(if $3,$(if $(filter %.c,$2),$(hitmask_write_header_alias),$(hitmask_write_blob_alias)))
@$(call hitmask_remember,$(notdir $2),$(hitmask_record))
endef

# The rule for the input in $(image). Its name stays in variables, where Make doesn't parse it.
# $1 is the output, $2 all the files written, $3 those as a rule's targets, and $4 the function for its alias.
define hitmask_rule
hitmask_input_$(notdir $1) := $$(image)
hitmask_alias_$(notdir $1) := $$(call $4,$$(image))
-include $$(wildcard $(HITMASK_DIR)/$(notdir $1).d $(call hitmask_record_file,$(notdir $1)))
$2: $$(subst :,\:,$$(call hitmask_literal,$$(image))) $(wildcard $(HITMASK)) \
  $$(if $$(call hitmask_is_stale,$$(image),$1,$$(hitmask_alias_$(notdir $1))),hitmask-force)
$3:
	$$(call hitmask_generate,$$(hitmask_input_$(notdir $1)),$1,$$(hitmask_alias_$(notdir $1)))
endef
# A pattern, whose stem is the dot, is the only way before Make 4.3 to say that one command writes two files.
hitmask_source_rule = $(call hitmask_rule,$1.c,$1.c $1.h,$1%c $1%h,hitmask_header_alias)
hitmask_blob_rule = $(call hitmask_rule,$1,$1,$1,hitmask_blob_alias)

hitmask_refuse_twins = $(foreach image,$1,$(if $(word 2,$(foreach other,$1,\
  $(filter $(call hitmask_plain_name,$(image)),$(call hitmask_plain_name,$(other))))),\
  $(error hitmask: $(image) has the same name as another input; rename one of them)))

ifneq ($(hitmask_sdk),devkitarm-inner)
  ifneq ($(words $(HITMASK_GENERATED)),$(words $(sort $(HITMASK_GENERATED))))
    $(call hitmask_refuse_twins,$(HITMASK_IMAGES))
    $(call hitmask_refuse_twins,$(HITMASK_BLOBS))
  endif
  $(foreach image,$(filter $(hitmask_names:=_hit.png),$(notdir $(PNGFILES) $(SOURCES_PNG))),\
    $(error hitmask: grit and hitmask would both write a $(image:.png=.h); rename $(image)))

  $(foreach image,$(HITMASK_IMAGES),\
    $(eval $(call hitmask_source_rule,$(HITMASK_DIR)/$(call hitmask_plain_name,$(image))_hit)))
  $(foreach image,$(HITMASK_BLOBS),$(eval $(call hitmask_blob_rule,$(call hitmask_blob,$(image)))))
endif

.PHONY: hitmask-assets hitmask-clean hitmask-force
hitmask-assets: $(HITMASK_GENERATED)
hitmask-clean:
	$(hitmask_hush)rm -f $(HITMASK_GENERATED) $(HITMASK_OBJECTS) \
	  $(foreach alias,$(hitmask_aliases),$(call hitmask_quote,$(alias)))

# --- Compiling

hitmask_cc = $(strip $(CC) $(CPPFLAGS) $(CFLAGS) $(HITMASK_CPPFLAGS) $(HITMASK_CFLAGS))
define hitmask_compile
@echo $(call hitmask_quote,  CC      $(notdir $<))
@mkdir -p $(@D)
$(hitmask_hush)$(hitmask_cc) -c $< -o $@
endef

# The flags may be set after this file is included, so a recipe compares them. Its + has `make -n` and
# `make -q` look at whether the record changed, instead of assuming so.
hitmask_cc_record := $(call hitmask_record_file,cc)
hitmask_last_cc := $(if $(wildcard $(hitmask_cc_record)),$(shell cat $(hitmask_cc_record)))
$(hitmask_cc_record): hitmask-force
	+@$(if $(call hitmask_differs,cc,$(hitmask_cc)),\
	  mkdir -p $(@D) && printf '%s\n' $(call hitmask_quote,$(hitmask_cc)) > $@)

# a-b.png and a_b.png both give a_b_hit. Only hitmask knows each C name, so this reads them from its outputs.
$(HITMASK_DIR)/names.checked: $(HITMASK_SOURCES)
	@twins=$$(grep -h '^const hmk_set ' $^ </dev/null | sort | uniq -d); [ -z "$$twins" ] || { echo hitmask: \
	  $$(grep -lF "$$twins" $^) "would have the same name in C; rename one of their inputs" >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

$(HITMASK_OBJECTS): $(wildcard $(HITMASK_RUNTIME_DIR)/*.h) $(hitmask_cc_record) | $(HITMASK_DIR)/names.checked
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
