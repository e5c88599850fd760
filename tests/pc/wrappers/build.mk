# The grader's wrappers, built and run in their own languages.

have.python3 = command -v python3
have.default-jdk-headless = command -v javac
WRAPPER_PACKAGES := python3 g++ default-jdk-headless
$(call need,$(filter-out g++,$(WRAPPER_PACKAGES))): INSTALLER := deps test-wrappers
PACKAGES += $(if $(filter test-wrappers%,$(MAKECMDGOALS)),$(WRAPPER_PACKAGES))

test-wrappers: ## run the grader's wrappers in Python, C++ and Java
$(eval $(call suite,test-wrappers,tests/pc/wrappers,host,$(SHELL_RIG), \
    $(BUILD)/referee-grade $(TEST_BIN)/solution | $(call need,$(WRAPPER_PACKAGES))))
