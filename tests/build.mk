# `make test`: suites of cmocka programs, on the host under ASan and UBSan, and in simavr.

TEST_SOURCES := $(filter-out tests/fuzz/%,$(wildcard tests/*/*.c tests/*/*/*.c))
$(foreach flavour,host asan coverage,$(call objects,$(flavour),$(TEST_SOURCES))): \
    | $(call need,pkg-config libcmocka-dev)

# What a suite can ask for: the firmware on the host HAL, or a shell to run the programs in.
HOST_DEVICE := tests/support/device.c $(HOST_FIRMWARE)
UNIT_RIG := tests/support/boards.c $(HOST_DEVICE)
SHELL_RIG := tests/support/shell.c $(call tools,child program) board/formats/slice.c

# What every suite gets. The simulator is built for speed, whatever the suite's flavour.
SUPPORT := tests/support/game_tree.c tests/support/replies.c
SIM_RIG := $(call objects,host,tests/support/rig.c $(SIM_MODEL))
TEST_LIBS = $(SIM_LIBS) $(TEXT_LIBS) $$(pkg-config --libs cmocka)

link.asan = $(SANITIZE)
link.coverage = --coverage

helpers_in = $(filter-out %_test.c,$(wildcard $1/*.c))

# $(call suite,TARGET,FOLDER,FLAVOUR,MORE SOURCES,WHAT THE TESTS RUN)
# Each FOLDER/NAME_test.c is a program, with the target TARGET-NAME. Other files there are helpers.
define suite
$1.tests := $(patsubst $2/%_test.c,$1-%,$(wildcard $2/*_test.c))
.PHONY: $1 $$($1.tests)
$1: $$($1.tests)

$$($1.tests): $1-%: $(WORK)/$3/$2/%_test $5
	BUILD=$(BUILD) $$<

$(patsubst %.c,$(WORK)/$3/%,$(wildcard $2/*_test.c)): %: %.o \
    $(call objects,$3,$(call helpers_in,$2) $(SUPPORT) $4) $(SIM_RIG)
	$$(CC) $$(LDFLAGS) $(link.$3) $$^ $$(TEST_LIBS) -o $$@
endef

.PHONY: test
# Run the tests, on the host and in simavr.
test: test-referee-sim test-tools test-faults test-sim test-unit test-model

# Test core and the firmware on the host.
$(eval $(call suite,test-unit,tests/firmware,asan,$(UNIT_RIG)))
test-unit: test-core
$(eval $(call suite,test-core,tests/core,asan,$(UNIT_RIG)))

# Test bad input and injected faults; takes SEED= and SCALE=.
$(eval $(call suite,test-faults,tests/firmware/faults,asan,$(HOST_DEVICE),$(BUILD)/referee.elf))

# Test the real image in simavr.
$(eval $(call suite,test-sim,tests/firmware/image,host,,$(BUILD)/referee.elf))

# Test the simulator's model against the data sheet.
$(eval $(call suite,test-model,tests/model,host,,$(WORK)/tests/puppet.hex))

$(WORK)/tests/puppet.elf: $(call objects,avr,tests/model/avr/puppet.c)
	@mkdir -p $(@D)
	$(AVR_CC) $(AVR_FLAGS) $^ -o $@

# Test referee-sim and its virtual board.
$(eval $(call suite,test-referee-sim,tests/pc/simulator,host,$(SHELL_RIG),$(BUILD)/referee-sim))
test-referee-sim-screen: $(call image_without,console games learner)/referee.elf | $(call need,tmux)

# ---- Coverage ------------------------------------------------------------------------------------
# firmware/main.c is left out: it never returns, so only the tests in simavr can run it.

$(eval $(call flavour,coverage,$$(CC) $$(HOST_FLAGS) -O0 --coverage,gcc libc6-dev))
$(eval $(call suite,coverage-core,tests/core,coverage,$(UNIT_RIG)))
$(eval $(call suite,coverage-unit,tests/firmware,coverage,$(UNIT_RIG)))
$(eval $(call suite,coverage-faults,tests/firmware/faults,coverage,$(HOST_DEVICE),$(BUILD)/referee.elf))

.PHONY: coverage coverage-start
# List the lines of core and firmware that no test runs.
coverage: coverage-core coverage-unit coverage-faults-exchanges coverage-faults-properties
	@gcov --stdout $(call objects,coverage,$(CORE) $(FIRMWARE) tests/core/census_test.c) | \
	    awk -f tests/coverage.awk

$(coverage-core.tests) $(coverage-unit.tests) $(coverage-faults.tests): | coverage-start
coverage-start:
	@[ ! -d $(WORK)/coverage ] || find $(WORK)/coverage -name '*.gcda' -delete
