# Tests of the PC programs. Each NAME_test.c is a program with the target test-NAME, and runs the
# programs in $(TOOL_TEST_BIN), which are built with the sanitizers.

TOOL_TESTS := client grade port boot install
TOOL_TEST_BIN := $(BUILD)/tests/tools

.PHONY: test-tools $(TOOL_TESTS:%=test-%)
test-tools: test-client test-grade test-port ## test the PC programs
test-boot: ## upload with avrdude through both real bootloaders, in simavr
test-install: ## test install, uninstall and dist

$(TOOL_TESTS:%=test-%): test-%: $(TOOL_TEST_BIN)/%_test
	BUILD=$(BUILD) MAKE_BUILD=$(BUILD) $<

$(TOOL_TEST_BIN)/%_test: $(call objects,host,tests/tools/%_test.c tests/tools/shell.c $(call tools,child program)) $(SIM_RIG)
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

$(foreach tool,$(TOOLS),$(eval $(TOOL_TEST_BIN)/referee-$(tool): $(call objects,asan,$(sources.$(tool)))))
$(TOOLS:%=$(TOOL_TEST_BIN)/referee-%):
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $(SANITIZE) $^ -o $@

$(TOOL_TEST_BIN)/solution: $(call objects,host,tests/tools/programs/solution.c)
$(TOOL_TEST_BIN)/faulty: $(call objects,host,tests/tools/programs/faulty.c $(CLIENT) $(SIM_MODEL))
$(TOOL_TEST_BIN)/solution $(TOOL_TEST_BIN)/faulty:
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ $(SIM_LIBS) -o $@
$(TOOL_TEST_BIN)/solution: SIM_LIBS :=

test-client test-grade test-port test-boot: $(TOOLS:%=$(TOOL_TEST_BIN)/referee-%) $(TOOL_PROGRAMS) $(BUILD)/referee-sim
test-client: $(TOOL_TEST_BIN)/faulty
test-grade: $(TOOL_TEST_BIN)/solution

# ---- The bootloaders, from Arduino's own package ---------------------------------------------------

BOOTLOADERS ?= /usr/share/arduino/hardware/arduino/avr/bootloaders
have.arduino-core-avr = test -d $(BOOTLOADERS)
have.unzip = command -v unzip
PACKAGES += $(call wanted_by,test-boot,arduino-core-avr) $(call wanted_by,test-install,unzip)

test-boot: $(addprefix $(BUILD)/tests/,optiboot.hex atmegaboot.hex puppet.hex) | $(call need,avrdude)
test-install: $(BUILD)/referee.hex | $(call need,zip unzip)

# Debian's own build of Optiboot overruns the end of flash. It fits without the blinking.
$(BUILD)/tests/optiboot.elf: | $(call need,gcc-avr avr-libc arduino-core-avr)
	@mkdir -p $(@D)
	$(AVR_CC) $(AVR_MCU) -w -Os -fno-inline-small-functions -fno-split-wide-types -mrelax \
	    -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 -nostartfiles -nostdlib \
	    -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe \
	    $(BOOTLOADERS)/optiboot/optiboot.c -o $@

$(BUILD)/tests/atmegaboot.hex: | $(call need,arduino-core-avr)
	@mkdir -p $(@D)
	cp $(BOOTLOADERS)/atmega/ATmegaBOOT_168_atmega328.hex $@
