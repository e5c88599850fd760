# The stand-in for a real board can also run the image that has every feature left out.

$(WEB_TEST_BUILD)/real/stand_in.inject.js: $(WORK)/tests/bare.hex
