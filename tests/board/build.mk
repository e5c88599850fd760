# The test of a real board, and of that test against the simulated one.

$(WORK)/tests/test-board: $(call objects,host,tests/board/main.c $(PORT_LINK) \
    $(call tools,program client/connection client/query client/transfer) $(READER) $(CORE))
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ -o $@

.PHONY: test-board
test-board: $(WORK)/tests/test-board
	@$< $(if $(FLASH_PORT),$(call quoted,$(FLASH_PORT)))

$(eval $(call suite,test-board-sim,tests/board/simulated,host,$(SHELL_RIG),$(WORK)/tests/test-board \
    $(BUILD)/referee-sim $(BUILD)/referee-send))
