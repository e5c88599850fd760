# The real bootloaders, for the stand-in boards. They come from Arduino's package, and stay there.

$(addprefix $(WEB_TEST_BUILD)/,setup.suite.cjs all.suite.cjs setup/usb.inject.js): \
    $(OPTIBOOTS) $(addprefix $(WORK)/tests/,atmegaboot.hex optiboot168.hex)

$(WORK)/tests/optiboot168.hex: | $(call need,arduino-core-avr)
	@mkdir -p $(@D)
	cp $(BOOTLOADERS)/optiboot/optiboot_atmega168.hex $@
