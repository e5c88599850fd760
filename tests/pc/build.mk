# Tests of the PC programs, which are run from a shell as a user runs them.

# Copies with the sanitizers, and the tests' own programs. This folder comes first on the PATH.
TEST_BIN := $(WORK)/tests/pc
SANITIZED_TOOLS := $(TOOLS:%=$(TEST_BIN)/referee-%)
ALL_PROGRAMS := $(SANITIZED_TOOLS) $(TOOL_PROGRAMS) $(BUILD)/referee-sim

$(foreach tool,$(TOOLS),$(eval $(TEST_BIN)/referee-$(tool): $(call objects,asan,$(sources.$(tool)))))
$(SANITIZED_TOOLS): private LINK_FLAGS = $(SANITIZE) $(TEXT_LIBS)

$(TEST_BIN)/solution: $(call objects,host,tests/pc/programs/solution.c)

$(TEST_BIN)/faulty: $(call objects,host,tests/pc/programs/faulty.c $(CLIENT) $(SIM_LINK) $(SIM_MODEL))
$(TEST_BIN)/faulty: private LINK_FLAGS = $(SIM_LIBS) $(TEXT_LIBS)

$(SANITIZED_TOOLS) $(TEST_BIN)/solution $(TEST_BIN)/faulty:
	@mkdir -p $(@D)
	$(CC) $(LDFLAGS) $^ $(LINK_FLAGS) -o $@

# Test the PC programs.
$(eval $(call suite,test-tools,tests/pc,host,$(SHELL_RIG),$(ALL_PROGRAMS)))
test-tools-client: $(TEST_BIN)/faulty
test-tools-grade test-tools-grade_faults: $(TEST_BIN)/solution

test-tools: test-cable
$(eval $(call suite,test-cable,tests/pc/cable,asan,$(HOST_LINK) $(CLIENT)))

test-tools: test-contests
$(eval $(call suite,test-contests,tests/formats/contests,asan,$(CONTESTS) $(CORE)))

test-tools: test-files
$(eval $(call suite,test-files,tests/formats/files,asan,$(FILES) $(READER) $(CORE) $(call tools,platform decode)))

include tests/pc/wrappers/build.mk
include tests/pc/boot/build.mk tests/board/build.mk
