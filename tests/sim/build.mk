# Tests in simavr: of the real image here, of the model itself in model/, and of referee-sim in
# program/. Each NAME_test.c is a program. To use rig.h elsewhere, link $(SIM_RIG) with
# $(SIM_RIG_LIBS), and run with BUILD in the environment.

have.tmux = command -v tmux
PACKAGES += tmux

SIM_RIG := $(call objects,host,tests/sim/rig.c $(SIM_MODEL))
SIM_RIG_LIBS = $(SIM_LIBS) $$(pkg-config --libs cmocka)

SIM_TEST_OBJECTS := $(call objects,host,$(wildcard tests/sim/*.c tests/sim/*/*.c))
$(SIM_TEST_OBJECTS): LIBRARY_FLAGS = $$(pkg-config --cflags cmocka)
$(SIM_TEST_OBJECTS): | $(call need,pkg-config libcmocka-dev)

# $(call sim_tests,TARGET,FOLDER,HELPERS,WHAT THEY RUN) also gives each test the target TARGET-NAME.
define sim_tests
$1_TESTS := $(patsubst $2/%_test.c,$1-%,$(wildcard $2/*_test.c))
.PHONY: $1 $$($1_TESTS)
test: $1
$1: $$($1_TESTS)

$$($1_TESTS): $1-%: $(BUILD)/$2/%_test $4
	BUILD=$(BUILD) $$<

$(patsubst %.c,$(BUILD)/%,$(wildcard $2/*_test.c)): \
    $(BUILD)/%: $(BUILD)/host/%.o $(call objects,host,$3) $(SIM_RIG)
	@mkdir -p $$(@D)
	$$(CC) $$(LDFLAGS) $$^ $$(SIM_RIG_LIBS) -o $$@
endef

test-sim: ## test the real image in simavr
$(eval $(call sim_tests,test-sim,tests/sim,tests/support/game_tree.c,$(BUILD)/referee.elf))

test-model: ## test the simulator's model against the data sheet
$(eval $(call sim_tests,test-model,tests/sim/model,tests/sim/model/puppet.c,$(BUILD)/tests/puppet.hex))

SHELL_HELPERS := tests/tools/shell.c board/tools/child.c board/tools/program.c
test-referee-sim: ## test referee-sim and its virtual board
$(eval $(call sim_tests,test-referee-sim,tests/sim/program,$(SHELL_HELPERS),$(BUILD)/referee-sim))
test-referee-sim-screen: | $(call need,tmux)

$(BUILD)/tests/puppet.elf: $(call objects,avr,tests/sim/model/avr/puppet.c)
	@mkdir -p $(@D)
	$(AVR_CC) $(AVR_FLAGS) $^ -o $@
