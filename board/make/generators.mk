# Programs that write parts of the firmware.

# ---- The table of positions ----------------------------------------------------------------------
# It is committed, so that a copy of core/ builds alone.

POSITION_RULES := $(patsubst %,core/%.c,board lines rules symmetry text)

$(BUILD)/generators/positions: $(call objects,host,board/make/positions.c $(POSITION_RULES))
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

$(BUILD)/generators/position_table.h: $(BUILD)/generators/positions
	$< >$@

.PHONY: tables test-tables
tables: $(BUILD)/generators/position_table.h ## write core's table of positions again
	cp $< core/position_table.h

test: test-tables
test-tables: $(BUILD)/generators/position_table.h
	@cmp -s $< core/position_table.h || { echo "core/position_table.h is stale: run 'make tables'." >&2; exit 1; }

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
