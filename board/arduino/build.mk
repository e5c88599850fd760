# The Arduino library: this folder, with a copy of core inside it.

ARDUINO_ZIP := $(BUILD)/referee-arduino.zip
OUTPUTS += $(ARDUINO_ZIP)
ARDUINO_EXAMPLES := $(wildcard board/arduino/examples/*/*.ino)
ARDUINO_SOURCES := $(wildcard board/arduino/src/*) $(ARDUINO_EXAMPLES)
ARDUINO_STAGE := $(WORK)/arduino/stage

$(ARDUINO_STAGE):
	@mkdir -p $@

# Fixed modes, dates and order make it the same file wherever and whenever it is built.
$(BUILD)/referee-arduino.zip: $(ARDUINO_SOURCES) $(wildcard core/*.[ch]) board/arduino/library.properties firmware/version.h board/arduino/build.mk | $(ARDUINO_STAGE) $(call need,zip)
	rm -rf $(ARDUINO_STAGE)/Referee && mkdir -p $(ARDUINO_STAGE)/Referee/src/core
	tar -cC board/arduino $(ARDUINO_SOURCES:board/arduino/%=%) | tar -xC $(ARDUINO_STAGE)/Referee
	cp $(filter core/%,$^) $(ARDUINO_STAGE)/Referee/src/core
	sed 's/@VERSION@/$(VERSION)/' board/arduino/library.properties >$(ARDUINO_STAGE)/Referee/library.properties
	cd $(ARDUINO_STAGE) && export TZ=UTC0 LC_ALL=C && unset ZIP ZIPOPT && \
	    find Referee -type f -exec chmod 644 {} + -o -exec chmod 00755 {} + && \
	    find Referee -exec touch -t 200001010000 {} + && \
	    rm -f library.zip && find Referee | sort | zip -q9X library.zip -@
	mv $(ARDUINO_STAGE)/library.zip $@
