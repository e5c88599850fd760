# Tests of the build itself, each in a copy of the tree.

# Test the Makefile's own behaviour, and other pin maps.
$(eval $(call suite,test-make,tests/make,host,$(SHELL_RIG),| $(call need,gcc-avr avr-libc zip)))

# Try every button and light in simavr, on the pins of board/pins.h.
$(eval $(call suite,test-pins,tests/make/map,host,,$(BUILD)/referee.elf))

# Test install, uninstall and dist.
$(eval $(call suite,test-install,tests/make/install,host,$(SHELL_RIG),$(BUILD)/referee.html))
$(test-install.tests): | $(call need,zip unzip)
