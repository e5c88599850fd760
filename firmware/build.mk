# The image for the chip. Each set of features is built in a folder of $(WORK)/images, and
# $(BUILD)/referee.elf and .hex are copies of the set that WITHOUT asks for.

CORE := $(call sources,core/*.c)
FIRMWARE := $(filter-out firmware/main.c,$(call sources,firmware/*.c firmware/*/*.c))
HOST_FIRMWARE := $(CORE) $(FIRMWARE) $(call sources,hal/host/*.c)

# ---- Features ------------------------------------------------------------------------------------

FEATURES := $(shell sed -n 's/^.ifndef FEATURE_//p' firmware/features.h | tr A-Z a-z)

comma := ,
override WITHOUT := $(sort $(subst $(comma), ,$(WITHOUT)))
ifneq ($(filter-out $(FEATURES),$(WITHOUT)),)
$(error WITHOUT names no such feature as "$(filter-out $(FEATURES),$(WITHOUT))". There are: $(FEATURES))
endif

# $(call image_without,FEATURES) is a folder such as images/without-learner-tree, or images/full.
image_without = $(WORK)/images/$(if $1,$(subst $() ,-,without $(sort $1)),full)

# The page and the ready-made files take this one, whatever WITHOUT says.
FULL_IMAGE := $(call image_without,)

# ---- Compiling an image --------------------------------------------------------------------------

# The image follows this order. A call takes two bytes less within 4 KB, so users lie near what they
# use, and main, into which the serial side is inlined, comes last.
AVR_HAL := $(call sources,hal/avr/*.c)
PANEL := $(call sources,firmware/panel/*.c)
PORTABLE := $(PANEL) $(CORE) $(filter-out $(PANEL),$(FIRMWARE)) firmware/main.c
IMAGE_INPUTS := $(AVR_HAL) $(PORTABLE) \
    $(wildcard core/*.h hal/*.h hal/avr/*.h firmware/*.h firmware/*/*.h) \
    board/pins.h hal/avr/limits.ld firmware/build.mk $(WORK)/avr/flags $(WORK)/generators/pack_texts

# In an image's recipe: the features that its folder's name leaves out, and what is then compiled.
# The files firmware/serial/FEATURE*.c go with their feature.
absent = $(filter $(FEATURES),$(subst -, ,$*))
present_sources = $(filter-out $(addprefix firmware/serial/,$(absent:=%)),$(PORTABLE))
settings = -DPACKED_TEXTS $(if $(absent),$(shell echo $(absent:%=-DFEATURE_%=0) | tr a-z A-Z) \
    -DLEFT_OUT='"$(subst $() ,$(comma),$(absent))"')

# $(call compile_image,FLAGS,BYTES OF FLASH). The sources are preprocessed, their texts are packed
# as one, and only then are they compiled. The warnings come from a check before that, since a
# packed text has no placeholders that the compiler could count. The variables start after the
# serial port's queues; see hal/avr/uart.c.
define compile_image
@rm -rf $(@D)/packed && mkdir -p $(@D)/packed && $(announce) "  avr $@" >&2
$(AVR_CC) $1 $(settings) -fsyntax-only $(AVR_HAL) $(present_sources)
for source in $(present_sources); do \
    $(AVR_CC) $1 $(settings) -E $$source -o $(@D)/packed/$$(echo $$source | tr / -).i || exit; done
$(WORK)/generators/pack_texts $(preprocessed) >$(@D)/packed/pairs.i
$(AVR_CC) $1 -w -Wl,-Tdata=0x800240,--defsym=flash_room=$2 \
    $(AVR_HAL) $(preprocessed) $(@D)/packed/pairs.i hal/avr/limits.ld -o $@
@! avr-nm $@ | grep -E ' (malloc|calloc|realloc|free|[a-z]*printf(_P)?)$$' || \
    { echo "The image must not hold the heap or printf." >&2; exit 1; }
endef
preprocessed = $(patsubst %,$(@D)/packed/%.i,$(subst /,-,$(present_sources)))

$(WORK)/generators/pack_texts: $(call objects,host,board/make/pack_texts.c)
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

# ---- The image to upload -------------------------------------------------------------------------

# What a Nano's bootloader leaves. An Uno has 32256.
FLASH_ROOM := 30720

# Each of these makes the image smaller. So does a bare `noinline` in the source, which marks where
# the compiler would waste flash by copying a function. Keeping the sources' order saves 180 bytes
# with avr-gcc 5, and costs 3,000 with avr-gcc 14.
IN_ORDER = $(if $(filter 5.%,$(shell $(AVR_CC) -dumpversion)),-fno-toplevel-reorder -fno-reorder-functions)
IMAGE_FLAGS = $(AVR_FLAGS) -fmerge-all-constants -fdata-sections -fno-ssa-phiopt $(IN_ORDER)

$(WORK)/images/%/referee.elf: $(IMAGE_INPUTS) | $(call need,gcc-avr avr-libc)
	$(call compile_image,$(IMAGE_FLAGS),$(FLASH_ROOM))

# A set that was built earlier is older than the copy, so this file's date tells when WITHOUT changed.
CHOICE := $(WORK)/images/choice
ifneq ($(strip without $(WITHOUT)),$(strip $(file <$(CHOICE))))
$(CHOICE): always
endif
$(CHOICE):
	@mkdir -p $(@D) && echo without $(WITHOUT) >$@

OUTPUTS += $(BUILD)/referee.elf $(BUILD)/referee.hex
$(BUILD)/referee.elf: $(call image_without,$(WITHOUT))/referee.elf $(CHOICE)
	cp $< $@

# ---- The image to debug --------------------------------------------------------------------------
# It may fill the simulated chip, and even so not every feature fits. Plain -g would give STABS,
# which crashes gdb, and -mrelax would drop frames from backtraces.

DEBUG_WITHOUT := $(or $(WITHOUT),learner tree)
DEBUG_FLAGS := $(AVR_MCU) -std=gnu11 -I. $(WARNINGS) -Og -gdwarf-4 -fshort-enums \
    -fmerge-all-constants -ffunction-sections -fdata-sections -Wl,--gc-sections

$(WORK)/images/%/debug/referee.elf: $(IMAGE_INPUTS) | $(call need,gcc-avr avr-libc)
	$(call compile_image,$(DEBUG_FLAGS),32768)

OUTPUTS += $(BUILD)/debug/referee.elf
$(BUILD)/debug/referee.elf: $(call image_without,$(DEBUG_WITHOUT))/debug/referee.elf $(CHOICE)
	mkdir -p $(@D) && cp $< $@
