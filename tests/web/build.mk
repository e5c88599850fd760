# The page's tests. They need browsers, so `make test` leaves them out.
# Each folder with tests is a suite:  make test-web-board BROWSERS=firefox ONLY='part of a name'

BROWSERS ?= chromium firefox
WEB_TESTS := $(wildcard tests/web/*/*.test.ts)
WEB_SUITES := $(sort $(patsubst tests/web/%/,%,$(dir $(WEB_TESTS))))
WEB_TEST_BUILD := $(WORK)/tests/web

# What the tests need built. A suite's own build.mk adds to it.
WEB_TEST_INPUTS := $(BUILD)/referee.html \
    $(patsubst %.ts,$(WORK)/%.js,$(wildcard tests/web/*/*.inject.ts))
include $(wildcard tests/web/*/build.mk)

WEB_TEST_SOURCES := $(wildcard tests/web/*.* tests/web/*/*.*) $(WEB_INPUTS)
WEB_FOR_NODE = $(ESBUILD) --platform=node --sourcemap --external:puppeteer-core --external:axe-core \
    --loader:.css=empty
WEB_NODE = BUILD=$(call quoted,$(abspath $(BUILD))) WORK=$(call quoted,$(abspath $(WORK))) \
    NODE_PATH=board/web/node_modules \
    CHROMIUM="$$(command -v $(CHROMIUM))" FIREFOX="$$(command -v $(FIREFOX))" node --enable-source-maps
WEB_REPORTS := $(WEB_TEST_BUILD)/reports
WEB_BROWSERS := $(call need,$(BROWSERS:firefox=firefox-esr)) $(WEB_REPORTS)

$(WEB_REPORTS):
	@mkdir -p $@

$(WEB_TEST_BUILD)/%.inject.js: tests/web/%.inject.ts $(WEB_TEST_SOURCES)
	$(ESBUILD) $< --outfile=$@

$(WEB_TEST_BUILD)/%.cjs: tests/web/%.ts $(WEB_TEST_SOURCES)
	$(WEB_FOR_NODE) $< --outfile=$@

# A suite, or all of them, is one program, so that each browser starts only once.
$(WEB_TEST_BUILD)/%.suite.cjs: $(WEB_TEST_SOURCES)
	printf 'import "./%s";\n' $(filter tests/web/$(if $(filter all,$*),,$*/)%,$(WEB_TESTS)) | \
	    $(WEB_FOR_NODE) --outfile=$@

# The browsers run side by side, and their reports follow one another.
define run_web_suite
@for browser in $(BROWSERS); do \
    { BROWSER=$$browser FIRST_BROWSER=$(firstword $(BROWSERS)) $(WEB_NODE) --test-reporter=spec $< || \
        echo "FAILED in $$browser"; } >$(WEB_REPORTS)/$$browser.log 2>&1 & \
done; wait; cd $(WEB_REPORTS) && cat $(BROWSERS:%=%.log) && ! grep -h '^FAILED in' $(BROWSERS:%=%.log)
endef

.PHONY: test-web test-web-inputs $(WEB_SUITES:%=test-web-%) web-pictures web-look web-bench

test-web test-web-inputs: $(WEB_TEST_BUILD)/all.suite.cjs $(WEB_TEST_INPUTS) | $(WEB_BROWSERS)

# Test the page in Chromium and Firefox.
test-web:
	$(run_web_suite)

$(WEB_SUITES:%=test-web-%): test-web-%: $(WEB_TEST_BUILD)/%.suite.cjs $(WEB_TEST_INPUTS) | $(WEB_BROWSERS)
	$(run_web_suite)

# Renew the page's screenshots.
web-pictures: $(WEB_TEST_BUILD)/pictures.cjs $(BUILD)/referee.html | $(call need,chromium)
	$(WEB_NODE) $<

# Picture a view (AT=learner), an address (AT='#files') or every view, on each screen.
web-look: $(WEB_TEST_BUILD)/look.cjs $(BUILD)/referee.html | $(call need,chromium) $(WEB_REPORTS)
	$(WEB_NODE) $< $(WEB_REPORTS) $(call quoted,$(AT))

# Measure the page's size, and its time to the first verdict.
web-bench: $(WEB_TEST_BUILD)/bench.cjs $(BUILD)/referee.html | $(WEB_BROWSERS)
	@for browser in $(BROWSERS); do BROWSER=$$browser $(WEB_NODE) $< || exit; done
