# The shield's tests need KiCad, so they are not part of `make test`.

.PHONY: test-shield

test-shield: shield | $(call need,python3-pytest) ## check the shield, and try each check on a broken copy
	SHIELD_OUTPUT=$(SHIELD) $(ON_HIDDEN_SCREEN) env $(SHIELD_PYTHON) -m pytest -q \
	    -p no:cacheprovider tests/hardware
