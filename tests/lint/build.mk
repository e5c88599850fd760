# `make lint`: format, clang-tidy, both compilers' warnings as errors, and the layering.

C_FILES := $(shell find core hal firmware board tests -name node_modules -prune -o -name '*.[ch]' -print)
CPP_FILES := $(shell find board/arduino tests/arduino -name '*.cpp' -o -name '*.ino')
AVR_ONLY := $(wildcard hal/avr/*.c tests/*/avr/*.c tests/*/*/avr/*.c)
HOST_SOURCES := $(filter-out $(AVR_ONLY),$(filter %.c,$(C_FILES)))

.PHONY: format lint lint-format lint-tidy lint-warnings lint-layers lint-print lint-shell every-object

# Format all C.
format: | $(call need,clang-format)
	@clang-format -i $(C_FILES) $(CPP_FILES)

# Check all C, its layering and the scripts.
lint: lint-format lint-layers lint-print lint-shell lint-warnings lint-tidy

lint-format: | $(call need,clang-format)
	@clang-format --dry-run --Werror $(C_FILES) $(CPP_FILES)

lint-shell: | $(call need,shellcheck)
	shellcheck .ci/* $(wildcard board/*/*.sh board/pc/*/*.sh tests/*/*.sh)

lint-print: | $(call need,gcc gcc-avr avr-libc)
	sh tests/lint/print_test.sh $(CC)
	sh tests/lint/print_test.sh $(AVR_CC) $(AVR_MCU)

# A function can be called without its header, so these layers must also link by themselves.
# Only what a compiler may call unasked, and <string.h>, may be left over.
unresolved = $(CC) -r -nostdlib $(call objects,host,$(sort $1)) -o $(WORK)/layer.o && nm -u $(WORK)/layer.o | \
    awk '$$2 !~ /^(_GLOBAL_|__stack_chk|__popcount|(__)?mem|str(n?len|n?cmp|n?cpy|r?chr|str|c?spn)$$)/ { print "$2 may not call " $$2; bad = 1 } \
    END { exit bad }' >&2 && rm $(WORK)/layer.o

lint-layers: $(call objects,host,$(CORE) $(FIRMWARE) $(FILES) $(CONTESTS))
	sh tests/lint/circles.sh $(call objects,host,$(FIRMWARE))
	sh tests/lint/layers.sh .
	sh tests/lint/layers_test.sh
	$(call unresolved,$(CORE) $(READER),the reader and core)
	$(call unresolved,$(CORE) $(READER) $(FILES) $(CONTESTS),files and contests)

# A user's newer compiler may warn about more, so only this build makes warnings errors.
lint-warnings: | $(WORK)/strict $(call need,gcc gcc-avr)
	@$(MAKE) --silent BUILD=$(WORK)/strict STRICT=1 every-object

$(WORK)/strict:
	@mkdir -p $@

every-object: $(call objects,host,$(HOST_SOURCES)) $(call objects,avr,$(AVR_ONLY)) $(BUILD)/referee.elf

lint-tidy: $(patsubst %,$(WORK)/tidy/%.ok,$(HOST_SOURCES) $(AVR_ONLY))

TIDY_FLAGS = -D_GNU_SOURCE $(SIM_FLAGS)
$(AVR_ONLY:%=$(WORK)/tidy/%.ok): TIDY_FLAGS = --target=avr $(AVR_MCU) -Os -w -isystem /usr/lib/avr/include

$(WORK)/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | $(call need,clang-tidy libsimavr-dev libcmocka-dev libncurses-dev avr-libc)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- -std=gnu11 -I. -fno-caret-diagnostics $(TIDY_FLAGS)
	@touch $@
