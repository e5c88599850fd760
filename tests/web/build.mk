# The page's tests. They need a browser, so `make test` leaves them out.

WEB_TESTS := $(patsubst %.ts,$(BUILD)/%.cjs,$(wildcard tests/web/*.test.ts))
WEB_TEST_SOURCES = $(wildcard tests/web/*) $(WEB_SOURCES) $(BUILD)/referee.hex $(WEB_MODULES)
WEB_RESULTS := $(BUILD)/tests/web/results.tap

WEB_NODE = BUILD=$(abspath $(BUILD)) CHROMIUM="$$(command -v $(CHROMIUM))" \
    NODE_PATH=$(CURDIR)/board/web/node_modules node --enable-source-maps

$(BUILD)/tests/web/%.cjs: tests/web/%.ts $(WEB_TEST_SOURCES)
	$(ESBUILD) --platform=node --sourcemap --external:playwright-core --external:axe-core $< --outfile=$@

$(BUILD)/tests/web/stand_in.js: $(WEB_TEST_SOURCES)
	$(ESBUILD) tests/web/stand_in.ts --outfile=$@

.PHONY: test-web web-pictures

test-web: $(BUILD)/referee.html $(BUILD)/tests/web/stand_in.js $(WEB_TESTS) | $(call need,chromium) ## test the page in Chromium, and the lesson's key
	@$(WEB_NODE) --test --test-concurrency=3 --test-reporter=spec --test-reporter-destination=stdout \
	    --test-reporter=tap --test-reporter-destination=$(WEB_RESULTS) $(WEB_TESTS); status=$$?; \
	awk '/^# pass/ { passed = $$3 } /^# (fail|cancelled)/ { failed += $$3 } \
	    END { print passed " passed, " failed " failed" }' $(WEB_RESULTS); exit $$status

web-pictures: $(BUILD)/referee.html $(BUILD)/tests/web/pictures.cjs | $(call need,chromium) ## renew the page's screenshots and the handouts' PDFs
	$(WEB_NODE) $(BUILD)/tests/web/pictures.cjs
