# The shield's tests need KiCad, so they are not part of `make test`.

.PHONY: test-shield

# Check the shield, and try each check on a broken copy.
test-shield: shield | $(call need,python3-pytest)
	SHIELD_OUTPUT=$(SHIELD) $(ON_HIDDEN_SCREEN) env $(SHIELD_PYTHON) -m pytest -q \
	    -p no:cacheprovider tests/hardware
