# The debugger and the trace, with gdb and sigrok themselves. `make test` needs neither.

$(eval $(call suite,test-debug,tests/pc/debug,host,$(SHELL_RIG),$(BUILD)/referee-sim))
test-debug-sigrok: | $(call need,sigrok-cli)
test-debug-gdb: $(BUILD)/debug/referee.elf | $(call need,gdb-avr tmux)
