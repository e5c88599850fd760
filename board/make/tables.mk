# The generator of the table of positions. The table is committed, so that a copy of core/ builds alone.

POSITION_RULES := $(patsubst %,core/%.c,board lines rules symmetry text)

$(WORK)/generators/positions: $(call objects,host,board/make/positions.c $(POSITION_RULES))
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

$(WORK)/generators/position_table.h: $(WORK)/generators/positions
	$< >$@

.PHONY: tables test-tables
# Write core's table of positions again.
tables: $(WORK)/generators/position_table.h
	cp $< core/position_table.h

test: test-tables
test-tables: $(WORK)/generators/position_table.h
	@cmp -s $< core/position_table.h || { echo "core/position_table.h is stale: run 'make tables'." >&2; exit 1; }
