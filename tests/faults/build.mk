# Bad input and a bad wire, on the host and in simavr. Each NAME_test.c is a program, with the target
# test-faults-NAME. The seeded ones take SEED=N, and SCALE=N for N times as many samples.

FAULT_MAINS := $(wildcard tests/faults/*_test.c)
FAULT_HELPERS := $(filter-out $(FAULT_MAINS),$(wildcard tests/faults/*.c))
FAULT_TESTS := $(FAULT_MAINS:tests/faults/%_test.c=test-faults-%)

$(call objects,asan,$(FAULT_MAINS) $(FAULT_HELPERS)): | $(call need,pkg-config libcmocka-dev)

# tests/sim/build.mk, which defines SIM_RIG, is read after this file.
.SECONDEXPANSION:
$(FAULT_MAINS:%.c=$(BUILD)/asan/%): %: %.o $$(SIM_RIG) \
    $(call objects,asan,$(FAULT_HELPERS) $(SUPPORT) $(HOST_FIRMWARE))
	$(CC) $(SANITIZE) $(LDFLAGS) $^ $(SIM_RIG_LIBS) -o $@

.PHONY: test-faults $(FAULT_TESTS)
test: test-faults
test-faults: $(FAULT_TESTS) ## test bad input and injected faults; takes SEED= and SCALE=

$(FAULT_TESTS): test-faults-%: $(BUILD)/asan/tests/faults/%_test $(BUILD)/referee.elf
	BUILD=$(BUILD) $<
