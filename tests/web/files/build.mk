# The page must answer as referee-host does.
WEB_TEST_INPUTS += $(BUILD)/referee-host

.PHONY: web-bench-files
web-bench: web-bench-files
web-bench-files: $(WEB_TEST_BUILD)/files/bench.cjs $(BUILD)/referee.html | $(call need,$(BROWSERS:firefox=firefox-esr))
	@for browser in $(BROWSERS); do BROWSER=$$browser $(WEB_NODE) $< || exit; done
