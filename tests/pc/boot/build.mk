# Uploads with avrdude through the real bootloaders, in simavr. They come from Arduino's package.

BOOTLOADERS ?= /usr/share/arduino/hardware/arduino/avr/bootloaders

# Optiboot, edited to say what other boards say of themselves.
optiboot.328pb := s/SIGNATURE_2/0x16/
optiboot.328 := s/SIGNATURE_2/0x14/
optiboot.32u4 := s/SIGNATURE_2/0x87/
optiboot.lgt8f := s/_MAJVER 4/_MAJVER 5/; s/_MINVER 4/_MINVER 0/; s/BAUD_RATE \* /57600 * /g
OPTIBOOTS := $(addprefix $(WORK)/tests/optiboot,.hex -328pb.hex -328.hex -32u4.hex -lgt8f.hex)

BOOT_IMAGES := $(OPTIBOOTS) $(addprefix $(WORK)/tests/,atmegaboot.hex puppet.hex bare.hex) $(BUILD)/referee.hex

$(eval $(call suite,test-boot,tests/pc/boot,host,$(SHELL_RIG),$(BOOT_IMAGES)))
test-boot-upload: $(ALL_PROGRAMS) | $(call need,avrdude)

# Debian's own build of Optiboot overruns the end of flash. It fits without the blinking.
$(OPTIBOOTS:.hex=.elf): $(WORK)/tests/%.elf: | $(call need,gcc-avr avr-libc arduino-core-avr)
	@mkdir -p $(@D)
	sed '$($(subst -,.,$*))' $(BOOTLOADERS)/optiboot/optiboot.c | \
	    $(AVR_CC) $(AVR_MCU) -w -Os -fno-inline-small-functions -fno-split-wide-types -mrelax \
	    -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0 -nostartfiles -nostdlib \
	    -Wl,--section-start=.text=0x7e00,--section-start=.version=0x7ffe \
	    -I$(BOOTLOADERS)/optiboot -x c - -o $@

$(WORK)/tests/bare.hex: $(call image_without,$(FEATURES))/referee.hex
	@mkdir -p $(@D)
	cp $< $@

$(WORK)/tests/atmegaboot.hex: | $(call need,arduino-core-avr)
	@mkdir -p $(@D)
	cp $(BOOTLOADERS)/atmega/ATmegaBOOT_168_atmega328.hex $@
