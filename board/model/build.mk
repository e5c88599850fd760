# The model of the chip and its panel. To use it, link $(call objects,FLAVOUR,$(SIM_MODEL)) with
# $(SIM_LIBS). Its public headers don't include simavr's, so its users need no flags of their own.

SIM_MODEL := $(wildcard board/model/*.c)
SIM_FLAGS = $$(pkg-config --cflags simavr | sed 's/-I/-isystem /g')
SIM_LIBS = $$(pkg-config --libs simavr) -lm

# image.c needs no simavr, and referee-flash uses it too.
SIM_MODEL_OBJECTS := $(call objects,host,$(filter-out %/image.c,$(SIM_MODEL)))
$(SIM_MODEL_OBJECTS): LIBRARY_FLAGS = $(SIM_FLAGS)
$(SIM_MODEL_OBJECTS): | $(call need,pkg-config libelf-dev libsimavr-dev)

# ---- referee-sim ---------------------------------------------------------------------------------

# Joins the PC programs' client to the model.
SIM_LINK := board/pc/simulator/chip_link.c

SIM_PROGRAM_OBJECTS := $(call objects,host,board/pc/sim.c $(wildcard board/pc/simulator/*.c))
$(SIM_PROGRAM_OBJECTS): private LIBRARY_FLAGS = $$(pkg-config --cflags-only-I ncursesw) -Wa,-I$(BUILD)
$(SIM_PROGRAM_OBJECTS): | $(call need,pkg-config libncurses-dev)
$(call objects,host,board/pc/simulator/built_in_image.c): $(BUILD)/referee.hex

$(BUILD)/referee-sim: $(SIM_PROGRAM_OBJECTS) $(call objects,host,$(SIM_MODEL) $(CLIENT))
	$(CC) $(LDFLAGS) $^ $(SIM_LIBS) $(TEXT_LIBS) $$(pkg-config --libs ncursesw) -o $@

all: $(BUILD)/referee-sim
OUTPUTS += $(BUILD)/referee-sim

.PHONY: run debug
# Show the virtual board; or, with `-s < FILE`, judge a file.
run: $(BUILD)/referee-sim
	@$<

# Show it beside gdb.
debug: $(BUILD)/referee-sim $(BUILD)/debug/referee.elf | $(call need,gdb-avr tmux)
	@sh board/pc/simulator/debug.sh $^
