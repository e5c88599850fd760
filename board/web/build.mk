# The classroom page. Its packages are its own, so that `make deps run` and `make deps test` stay small.

have.nodejs = command -v node
have.npm = command -v npm
have.chromium = command -v $(CHROMIUM)
CHROMIUM ?= chromium
$(call need,nodejs npm chromium): INSTALLER := deps-web

WEB_MODULES := board/web/node_modules/.package-lock.json
WEB_BIN := board/web/node_modules/.bin
WEB_SOURCES := $(wildcard board/web/*.ts board/web/*.json board/web/chip/* board/web/link/* \
    board/web/view/* board/web/style/*) board/pins.h firmware/version.h board/web/build.mk

# NODE_PATH is where an import finds referee.hex.
ESBUILD = NODE_PATH=$(abspath $(BUILD)) $(WEB_BIN)/esbuild --bundle --log-level=warning \
    --loader:.h=text --loader:.hex=text

.PHONY: deps-web lint-web format-web clean-web

deps-web: deps ## install what the page and its tests need, through apt
	$(call install_missing,nodejs npm $(call wanted_by,test-web web-pictures,chromium))

# avr8js asks for a newer Node than Debian 12's, but it only ever runs in the browser.
$(WEB_MODULES): board/web/package.json board/web/package-lock.json | $(call need,nodejs npm)
	cd board/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
	@touch $@

clean: clean-web
clean-web:
	rm -rf board/web/node_modules

$(BUILD)/web/page.js: $(WEB_SOURCES) $(BUILD)/referee.hex $(WEB_MODULES)
	$(ESBUILD) --minify --target=es2022 board/web/main.ts --outfile=$@

$(BUILD)/web/page.css: $(WEB_SOURCES) $(WEB_MODULES)
	$(ESBUILD) --minify board/web/style/page.css --outfile=$@

$(BUILD)/web/assemble.cjs: $(WEB_SOURCES) $(WEB_MODULES)
	$(ESBUILD) --platform=node board/web/assemble.ts --outfile=$@

$(BUILD)/referee.html: board/web/index.html $(addprefix $(BUILD)/web/,assemble.cjs page.js page.css) ## the classroom page
	cd board/web && node $(abspath $(filter-out $<,$^)) >$(abspath $@)

BIOME = cd board/web && node_modules/.bin/biome check --error-on-warnings . ../../tests/web

lint-web: $(WEB_MODULES) ## check the page and its tests with tsc and Biome
	$(WEB_BIN)/tsc --project board/web
	$(BIOME)

format-web: $(WEB_MODULES) ## format the page and its tests
	$(BIOME) --write
