# The image for the chip.

CORE := $(call sources,core/*.c)
FIRMWARE := $(filter-out firmware/main.c,$(call sources,firmware/*.c firmware/*/*.c))
HOST_FIRMWARE := $(CORE) $(FIRMWARE) $(call sources,hal/host/*.c)

# The variables start after the serial port's queues; see hal/avr/uart.c.
IMAGE_FLAGS := $(AVR_FLAGS) -Wl,-Tdata=0x800240

# Core and the rest of the firmware join these below, with their texts packed.
$(BUILD)/referee.elf: $(call objects,avr,$(call sources,hal/avr/*.c) firmware/main.c) hal/avr/limits.ld
	$(AVR_CC) $(IMAGE_FLAGS) $^ -o $@
	@! avr-nm $@ | grep -E ' (malloc|calloc|realloc|free|[a-z]*printf(_P)?)$$' || \
	    { echo "The image must not hold the heap or printf." >&2; exit 1; }

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

# ---- Packed texts --------------------------------------------------------------------------------
# For the image, core and the firmware are preprocessed, packed as one, and only then compiled.
# They are checked before that, since a packed form has no placeholders that the compiler could count.

PACKED := $(BUILD)/packed
UNPACKED := $(patsubst %.c,$(PACKED)/%.i,$(CORE) $(FIRMWARE))

$(BUILD)/generators/pack_texts: $(call objects,host,board/make/pack_texts.c)
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

$(PACKED):
	@mkdir -p $@

$(PACKED)/%.i: %.c $(BUILD)/avr/flags | $(PACKED) $(call need,gcc-avr avr-libc)
	@mkdir -p $(@D)
	$(AVR_CC) $(AVR_FLAGS) -DPACKED_TEXTS -fsyntax-only $<
	$(AVR_CC) $(AVR_FLAGS) -DPACKED_TEXTS -MMD -MP -MT $@ -E $< -o $@

$(PACKED)/pairs.i.packed: $(BUILD)/generators/pack_texts $(UNPACKED)
	$^ >$@

$(PACKED)/%.o: $(PACKED)/pairs.i.packed
	@$(announce) "  avr $*.c" >&2
	$(AVR_CC) $(AVR_FLAGS) -w -x cpp-output -c $(PACKED)/$*.i.packed -o $@

$(BUILD)/referee.elf: $(UNPACKED:.i=.o) $(PACKED)/pairs.o
