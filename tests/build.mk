# The tests on the host, under ASan and UBSan. Each unit/NAME_test.c has the target test-unit-NAME.

have.libcmocka-dev = pkg-config --exists cmocka
PACKAGES += libcmocka-dev

SUPPORT := $(wildcard tests/support/*.c)
UNIT_MAINS := $(wildcard tests/unit/*_test.c)
UNIT_TESTS := $(UNIT_MAINS:tests/unit/%_test.c=test-unit-%)

$(call objects,asan,$(wildcard tests/unit/*.c)): | $(call need,pkg-config libcmocka-dev)

$(UNIT_MAINS:%.c=$(BUILD)/asan/%): %: %.o $(call objects,asan,tests/unit/boards.c $(SUPPORT) $(HOST_FIRMWARE))
	$(CC) $(SANITIZE) $(LDFLAGS) $^ $$(pkg-config --libs cmocka) -o $@

.PHONY: test test-unit $(UNIT_TESTS)
test: test-unit ## run the tests, on the host and in simavr
test-unit: $(UNIT_TESTS) ## test core and the firmware on the host

$(UNIT_TESTS): test-unit-%: $(BUILD)/asan/tests/unit/%_test
	$<
