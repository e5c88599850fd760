# The PC programs. To talk to a device, link $(call objects,FLAVOUR,$(CLIENT)) and see client.h.

tools = $(patsubst %,board/tools/%.c,$1)
READER := $(addprefix firmware/serial/,filter.c grid.c line.c reader.c request.c words.c)
CLIENT := $(call tools,client exchange program talk) $(READER) $(CORE)

TOOLS := host send flash grade
sources.host = $(call tools,host) $(CLIENT) $(HOST_FIRMWARE)
sources.send = $(call tools,send port port_find) $(CLIENT)
sources.flash = $(call tools,flash child port port_find program talk) firmware/serial/filter.c
sources.grade = $(call tools,grade child problem program report) $(CORE)

TOOL_PROGRAMS := $(TOOLS:%=$(BUILD)/referee-%)
all: $(TOOL_PROGRAMS)

$(foreach tool,$(TOOLS),$(eval $(BUILD)/referee-$(tool): $(call objects,host,$(sources.$(tool)))))
$(TOOL_PROGRAMS):
	$(CC) $(LDFLAGS) $^ -o $@

have.avrdude = command -v avrdude
PACKAGES += $(call wanted_by,flash,avrdude)

# A PORT in the environment that starts with a digit is meant for some web server.
NUMBERS := $(addsuffix %,0 1 2 3 4 5 6 7 8 9)
FLASH_PORT = $(if $(filter environment,$(origin PORT)),$(filter-out $(NUMBERS),$(PORT)),$(PORT))

.PHONY: flash
flash: $(BUILD)/referee-flash $(BUILD)/referee.hex | $(call need,avrdude) ## upload to an Uno or Nano; takes PORT=/dev/… and LEDS=single
	@$< $(if $(LEDS),--leds '$(LEDS)') $(if $(FLASH_PORT),-- '$(FLASH_PORT)')
