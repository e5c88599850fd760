# The grader's wrappers, built and run in their own languages.

# Run the grader's wrappers in Python, C++ and Java.
$(eval $(call suite,test-wrappers,tests/pc/wrappers,host,$(SHELL_RIG), \
    $(BUILD)/referee-grade $(TEST_BIN)/solution | $(call need,$(WRAPPER_PACKAGES))))
