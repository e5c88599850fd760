# The generator of the table of positions. The table is committed, so that a copy of core/ builds alone.

POSITION_RULES := $(patsubst %,core/%.c,board lines rules symmetry text)

$(BUILD)/generators/positions: $(call objects,host,board/make/positions.c $(POSITION_RULES))
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

$(BUILD)/generators/position_table.h: $(BUILD)/generators/positions
	$< >$@

.PHONY: tables test-tables
# Write core's table of positions again.
tables: $(BUILD)/generators/position_table.h
	cp $< core/position_table.h

test: test-tables
test-tables: $(BUILD)/generators/position_table.h
	@cmp -s $< core/position_table.h || { echo "core/position_table.h is stale: run 'make tables'." >&2; exit 1; }
