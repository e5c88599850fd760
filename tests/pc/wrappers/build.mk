# The grader: its clock in the tests, and its wrappers, built and run in their own languages.

$(TEST_BIN)/referee-grade: $(call objects,asan,tests/pc/programs/file_clock.c)
$(TEST_BIN)/referee-grade: private LINK_FLAGS += -Wl,--wrap=program_now_ms

# Run the grader's wrappers in Python, C++, Java and JavaScript.
$(eval $(call suite,test-wrappers,tests/pc/wrappers,host,$(SHELL_RIG), \
    $(BUILD)/referee-grade $(TEST_BIN)/solution | $(call need,$(WRAPPER_PACKAGES))))
