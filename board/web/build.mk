# The classroom page. Its packages are its own, so that `make deps run` and `make deps test` stay small.

CHROMIUM ?= chromium
FIREFOX ?= firefox-esr
WASM_CC ?= clang

.PHONY: lint-web format-web clean-web

# These are tools and tests only. None of their code goes into the page.
WEB_MODULES := board/web/node_modules/.package-lock.json
WEB_BIN := board/web/node_modules/.bin

$(WEB_MODULES): board/web/package.json board/web/package-lock.json | $(call need,nodejs npm)
	cd board/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2
	@touch $@

clean: clean-web
clean-web:
	rm -rf board/web/node_modules

# ---- C, as WebAssembly ---------------------------------------------------------------------------

WASM_SOURCES := $(HOST_FIRMWARE) $(sort $(wildcard board/web/chip/*.c board/web/link/*.c board/web/wasm/libc/*.c board/web/views/*/*.c) \
    $(FILES) $(CONTESTS))

# With -ffreestanding, clang would call strlen for every literal, and files would take thrice as long.
# Only the string functions need it, lest one be compiled into a call of itself.
$(call objects,wasm,board/web/wasm/libc/string.c): LIBRARY_FLAGS = -ffreestanding
WASM_FLAGS := --target=wasm32 -mbulk-memory -std=gnu11 -nostdlibinc -I. \
    -isystem board/web/wasm/libc $(WARNINGS) -Os

$(eval $(call flavour,wasm,$$(WASM_CC) $$(WASM_FLAGS),clang))

# With the stack first, an overflow traps and spoils nothing. The link has no -O, or clang would run
# wasm-opt wherever that is installed, and the page would differ from one machine to the next.
$(WORK)/referee.wasm: $(call objects,wasm,$(WASM_SOURCES)) | $(call need,lld)
	$(WASM_CC) --target=wasm32 -nostdlib $^ -o $@ \
	    -Wl,--no-entry,--strip-all,--compress-relocations,--export=__heap_base,--stack-first,-z,stack-size=262144

# ---- The page ------------------------------------------------------------------------------------

# All that the script imports. A view's own build.mk adds what it takes from outside this folder.
WEB_INPUTS := $(filter-out board/web/node_modules/% %.c,$(wildcard board/web/*.* board/web/*/*.* \
    board/web/views/*/*.* board/web/views/*/*/*.*)) firmware/version.h board/pins.h board/arduinos.h hal/uart.h \
    firmware/reader/command_table.h $(FULL_IMAGE)/referee.hex $(WORK)/referee.wasm $(WEB_MODULES)
include $(wildcard board/web/views/*/build.mk)

# NODE_PATH is where an import finds a built file. imports.d.ts has the loaders' types.
ESBUILD = NODE_PATH=$(FULL_IMAGE):$(WORK):$(BUILD):board/web/node_modules $(WEB_BIN)/esbuild --bundle --log-level=warning \
    $(foreach kind,h hex html md svg txt,--loader:.$(kind)=text) \
    $(foreach kind,pdf png wasm zip,--loader:.$(kind)=base64)

$(WORK)/web:
	@mkdir -p $@

# The style that the script imports goes to page.css, and the list of its sources to page.json.
$(WORK)/web/page.js: $(WEB_INPUTS) | $(WORK)/web
	$(ESBUILD) --minify --target=es2022 board/web/main.ts --outfile=$@ --metafile=$(@:.js=.json)

$(WORK)/web/assemble.cjs: board/web/assemble.ts board/web/index.html $(WEB_MODULES) | $(WORK)/web
	$(ESBUILD) --platform=node $< --outfile=$@

OUTPUTS += $(BUILD)/referee.html
$(BUILD)/referee.html: $(WORK)/web/assemble.cjs $(WORK)/web/page.js
	node $^ $(WORK)/web/page.css >$@

BIOME = cd board/web && node_modules/.bin/biome check --error-on-warnings . ../../tests/web

# Check the page and its tests with tsc and Biome.
lint-web: $(WEB_MODULES)
	$(WEB_BIN)/tsc --project board/web
	$(BIOME)

# Format the page and its tests.
format-web: $(WEB_MODULES)
	$(BIOME) --write
