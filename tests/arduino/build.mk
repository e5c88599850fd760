# The Arduino library as a maker gets it: unpacked from the zip, and built by Arduino's own builder.

SKETCHBOOK := $(WORK)/arduino/sketchbook
UNPACKED := $(SKETCHBOOK)/libraries/Referee
SKETCHES := $(basename $(notdir $(ARDUINO_EXAMPLES))) Face

$(SKETCHBOOK):
	@mkdir -p $@

$(SKETCHBOOK)/unpacked: $(ARDUINO_ZIP) tests/arduino/face/Face/Face.ino | $(SKETCHBOOK) $(call need,unzip)
	rm -rf $(UNPACKED) && unzip -q -DD $< -d $(SKETCHBOOK)/libraries
	cp -r tests/arduino/face/Face $(UNPACKED)/examples && touch $@

# NAME.hex is for an Uno. Two other boards are only built for: one with its own USB, and a large one.
SKETCH = $(basename $*)
FQBN := uno
$(SKETCHBOOK)/%.leonardo.hex: FQBN := leonardo
$(SKETCHBOOK)/%.mega.hex: FQBN := mega:cpu=atmega2560
test-arduino: $(SKETCHBOOK)/Explain.leonardo.hex $(SKETCHBOOK)/Explain.mega.hex

# Without DECIMAL_DIG, Debian 12's own Arduino core doesn't compile. A warning about a file of the
# library is an error.
$(SKETCHBOOK)/%.hex: $(SKETCHBOOK)/unpacked | $(call need,$(ARDUINO_PACKAGES) gcc-avr avr-libc)
	@mkdir -p $(SKETCHBOOK)/$* && $(announce) "  sketch $*" >&2
	cd $(SKETCHBOOK) && arduino-builder -compile -warnings all -fqbn arduino:avr:$(FQBN) -tools /usr/bin \
	    -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
	    -prefs=compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ -libraries libraries \
	    -build-path "$$PWD/$*" libraries/Referee/examples/$(SKETCH)/$(SKETCH).ino >$*.log 2>&1 && \
	    ! grep -qi 'referee/\(src\|examples\).*warning\|^warning' $*.log || { cat $*.log >&2; exit 1; }
	cp $(SKETCHBOOK)/$*/$(SKETCH).ino.hex $@

FACE_FLAGS := -Wall -Wextra -Werror -Itests/arduino/face -I$(UNPACKED)/src

$(SKETCHBOOK)/face: $(SKETCHBOOK)/unpacked $(wildcard tests/arduino/face/*.*) | $(call need,g++)
	$(CC) $(FACE_FLAGS) $(SANITIZE) -r -nostdlib $(UNPACKED)/src/core/*.c -o $@.o
	$(CXX) $(FACE_FLAGS) $(SANITIZE) -std=gnu++11 tests/arduino/face/main.cpp \
	    $(UNPACKED)/src/*.cpp $@.o -o $@

# The processors of the Zero and the Pico, of the Uno R4, and of the ESP32-C3.
.PHONY: test-arduino-others
test-arduino-others: $(SKETCHBOOK)/unpacked | $(call need,clang)
	for target in thumbv6m-none-eabi thumbv7em-none-eabi riscv32-unknown-elf; do \
	    for file in $(UNPACKED)/src/*.cpp $(UNPACKED)/src/core/*.c; do \
	    clang --target=$$target -ffreestanding $(FACE_FLAGS) -c $$file -o $(SKETCHBOOK)/other.o || exit; \
	    done; done

# Build the Arduino library's examples from its zip, and run them in simavr.
test-arduino: test-arduino-others
$(eval $(call suite,test-arduino,tests/arduino,host,,$(SKETCHES:%=$(SKETCHBOOK)/%.hex) $(SKETCHBOOK)/face))
