# Tests in simavr: of the model itself, in model/, and of the real image. Each NAME_test.c is a
# program with the target test-sim-NAME. Others that use rig.h link $(SIM_RIG) with $(SIM_RIG_LIBS),
# and run with BUILD in their environment.

have.libcmocka-dev ?= pkg-config --exists cmocka
PACKAGES += libcmocka-dev

SIM_RIG := $(call objects,host,tests/sim/rig.c $(SIM_MODEL))
SIM_RIG_LIBS = $(SIM_LIBS) $$(pkg-config --libs cmocka)

SIM_TEST_SOURCES := $(wildcard tests/sim/*.c tests/sim/model/*.c)
$(call objects,host,$(SIM_TEST_SOURCES)): LIBRARY_FLAGS = $$(pkg-config --cflags cmocka)
$(call objects,host,$(SIM_TEST_SOURCES)): | $(call need,pkg-config libcmocka-dev)

sim_tests_in = $(patsubst $1/%_test.c,%,$(wildcard $1/*_test.c))
MODEL_TESTS := $(addprefix test-model-,$(call sim_tests_in,tests/sim/model))

.PHONY: test-model $(MODEL_TESTS)
test: test-model
test-model: $(MODEL_TESTS) ## test the simulator's model against the data sheet

$(MODEL_TESTS): test-model-%: $(BUILD)/tests/model-% $(BUILD)/tests/puppet.hex
	BUILD=$(BUILD) $<

$(BUILD)/tests/model-%: $(call objects,host,tests/sim/model/%_test.c tests/sim/model/puppet.c) $(SIM_RIG)
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ $(SIM_RIG_LIBS) -o $@

$(BUILD)/tests/puppet.elf: $(call objects,avr,tests/sim/model/avr/puppet.c)
	@mkdir -p $(@D)
	$(AVR_CC) $(AVR_FLAGS) $^ -o $@
