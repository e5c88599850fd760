# The PC programs. To talk to a device, link $(call objects,FLAVOUR,$(CLIENT)) and see client.h.

READER := $(addprefix firmware/serial/,filter.c grid.c line.c reader.c request.c words.c)
CLIENT := $(addprefix board/tools/,client.c exchange.c program.c session.c) $(READER) $(CORE)

$(BUILD)/referee-host: $(call objects,host,board/tools/host.c $(CLIENT) $(HOST_FIRMWARE))
	$(CC) $(LDFLAGS) $^ -o $@
