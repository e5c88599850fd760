# The tests on the host, under ASan and UBSan, and the coverage that they reach.

have.libcmocka-dev = pkg-config --exists cmocka
PACKAGES += libcmocka-dev

SUPPORT := $(wildcard tests/support/*.c)
UNIT_TESTS := $(patsubst %.c,%,$(wildcard tests/unit/test_*.c))
UNIT_SOURCES := $(SUPPORT) $(HOST_FIRMWARE) $(filter-out %/test_%,$(filter-out $(UNIT_TESTS:=.c),$(wildcard tests/unit/*.c)))

$(call objects,asan,$(wildcard tests/unit/*.c)): | $(call need,pkg-config libcmocka-dev)

$(BUILD)/asan/tests/unit/test_%: $(call objects,asan,tests/unit/test_%.c $(UNIT_SOURCES))
	$(CC) $(SANITIZE) $^ -lcmocka -o $@

.PHONY: test test-unit
test: test-unit ## run the tests, on the host and in simavr
test-unit: $(UNIT_TESTS:%=$(BUILD)/asan/%)
	$(foreach program,$^,$(program) &&) true
