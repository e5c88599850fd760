# The benchmark: the real image in simavr, with each figure beside its budget.

$(WORK)/bench/bench: $(SIM_RIG) \
    $(call objects,host,$(wildcard tests/bench/*.c) tests/support/game_tree.c $(SIM_LINK) $(CLIENT))
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ $(TEST_LIBS) -lm -o $@

# The image's flags favour size, which would be unfair to the baselines.
$(call objects,avr,tests/bench/avr/judges.c): LIBRARY_FLAGS = -O2 -fno-lto -mno-call-prologues

$(WORK)/bench/judges.elf: $(call objects,avr,$(wildcard tests/bench/avr/*.c) $(CORE))
	@mkdir -p $(@D)
	$(AVR_CC) $(AVR_FLAGS) $^ -o $@

$(BUILD)/%.symbols: $(BUILD)/%.elf
	avr-nm --numeric-sort $< >$@

BENCH := $(WORK)/bench/bench $(BUILD)/referee.elf $(BUILD)/referee.symbols
OUTPUTS += $(BUILD)/referee.symbols

.PHONY: bench size
# Measure speed and memory in simavr; PARTS=… picks some.
bench: $(BENCH) $(WORK)/bench/judges.elf $(WORK)/bench/judges.symbols
	@BUILD=$(BUILD) $< $(PARTS)

# What a feature takes is what the image would lose without it.
PRESENT := $(filter-out $(WITHOUT),$(FEATURES))
SMALLER := $(foreach feature,$(PRESENT),$(call image_without,$(WITHOUT) $(feature))/referee.elf) \
    $(call image_without,$(FEATURES))/referee.elf

# Report flash and RAM beside their budgets, and what each feature takes.
size: $(BENCH) $(SMALLER)
	@BUILD=$(BUILD) $< size
	@avr-size $(BUILD)/referee.elf $(SMALLER) | awk -v features='$(PRESENT)' -f tests/bench/features.awk

include tests/bench/pc/build.mk
