# The shield's tests need KiCad, so they are not part of `make test`.

.PHONY: test-shield

# Check the shield, the breadboards and the Wokwi project, and try each check on a broken copy.
test-shield: shield $(WOKWI_ZIP) | $(call need,python3-pytest)
	SHIELD_OUTPUT=$(SHIELD) WOKWI_PROJECT=$(WOKWI_ZIP) WOKWI_FIRMWARE=$(FULL_IMAGE)/referee.hex \
	    $(ON_HIDDEN_SCREEN) env $(SHIELD_PYTHON) -m pytest -q -p no:cacheprovider tests/hardware
