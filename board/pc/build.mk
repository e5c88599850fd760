# The PC programs. To talk to a device, link $(call objects,FLAVOUR,$(CLIENT)) and see client.h.

tools = $(patsubst %,board/pc/%.c,$1)
READER := $(wildcard firmware/reader/*.c)
FILES := $(call sources,board/formats/files/*.c board/formats/*.c)
CONTESTS := $(wildcard board/formats/contests/*.c) board/formats/slice.c
PORT_LINK := $(call tools,client/port client/port_find)
HOST_LINK := $(call tools,client/host_link) $(HOST_FIRMWARE)
CLIENT := $(filter-out $(PORT_LINK) $(HOST_LINK),$(wildcard board/pc/client/*.c)) $(call tools,program decode platform) \
    $(FILES) $(CONTESTS) $(READER) $(CORE)

# ICU and jansson. A program that calls neither is not tied to them.
TEXT_LIBS := -Wl,--as-needed -licuuc -ljansson
$(foreach flavour,host asan fuzz,$(call objects,$(flavour),$(call tools,decode platform client/printer))): \
    | $(call need,libicu-dev libjansson-dev)

# At -O3 the file reader takes a quarter less time.
$(call objects,host,$(FILES)): private LIBRARY_FLAGS = -O3

TOOLS := host send flash grade
sources.host = $(call tools,host) $(HOST_LINK) $(CLIENT)
sources.send = $(call tools,send) $(PORT_LINK) $(CLIENT)
sources.flash = $(call tools,flash child) board/model/image.c $(PORT_LINK) $(CLIENT)
sources.grade = $(wildcard board/pc/grader/*.c) $(call tools,grade child decode program) $(CONTESTS) $(CORE)

TOOL_PROGRAMS := $(TOOLS:%=$(BUILD)/referee-%)
all: $(TOOL_PROGRAMS)
OUTPUTS += $(TOOL_PROGRAMS)

$(foreach tool,$(TOOLS),$(eval $(BUILD)/referee-$(tool): $(call objects,host,$(sources.$(tool)))))
$(TOOL_PROGRAMS):
	$(CC) $(LDFLAGS) $^ $(TEXT_LIBS) -o $@

# A PORT in the environment that starts with a digit is meant for some web server.
NUMBERS := $(addsuffix %,0 1 2 3 4 5 6 7 8 9)
FLASH_PORT = $(if $(filter environment,$(origin PORT)),$(filter-out $(NUMBERS),$(PORT)),$(PORT))

.PHONY: flash
# Upload to an Uno or Nano; takes PORT=/dev/… and LEDS=single.
flash: $(BUILD)/referee-flash $(BUILD)/referee.hex | $(call need,avrdude)
	@$< $(if $(LEDS),--leds '$(LEDS)') $(if $(FLASH_PORT),-- '$(FLASH_PORT)')
