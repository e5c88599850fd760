# The one entry point; `make help` lists the targets. This file holds the packages, the compilers and
# the firmware. Each folder with programs of its own describes them in a build.mk, included at the end.

BUILD ?= build
VERSION := $(shell sed -n 's/^.define REFEREE_VERSION *"\(.*\)"/\1/p' firmware/version.h)

# Each compiled file gets one short line. With -s it gets none, and V=1 shows whole commands.
announce := $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)
$(V).SILENT:

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all help clean deps

# The long checks use every core without being asked, unless `clean` would race them.
ifneq ($(filter test lint coverage,$(MAKECMDGOALS)),)
ifeq ($(filter clean run format,$(MAKECMDGOALS)),)
MAKEFLAGS += --jobs=$(shell expr $$(nproc 2>/dev/null || echo 1) + 1) --output-sync=target
endif
endif

all: $(BUILD)/referee.hex ## build the firmware and the PC programs

help: ## list the targets
	@awk -F ':.*## ' '/^[^\t#]+:.*## / { sub(/\$$\(BUILD\)/, "$(BUILD)", $$1); \
	    printf "  %-20s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

clean: ## remove everything that was built
	rm -rf $(BUILD)

# ---- Packages ------------------------------------------------------------------------------------
# have.PACKAGE is a command that succeeds when that Debian package, or its like, is there. A rule
# names its packages with `| $(call need,…)`. Probes and pkg-config run only inside recipes, because
# make expands $(shell …) before `deps` has installed anything.

header = echo '\#include <$2>' | $1 -E -x c -

have.gcc = command -v $(CC)
have.libc6-dev = $(call header,$(CC),stdio.h)
have.gcc-avr = command -v $(AVR_CC)
have.avr-libc = $(call header,$(AVR_CC) $(AVR_MCU),avr/io.h)
have.pkg-config = command -v pkg-config

PACKAGES := gcc libc6-dev gcc-avr avr-libc pkg-config

# $(call wanted_by,GOALS,PACKAGES): large packages that a lone `make deps` installs, but
# `make deps GOAL` only for those goals.
wanted_by = $(if $(filter-out deps%,$(MAKECMDGOALS)),$(if $(filter $1,$(MAKECMDGOALS)),$2),$2)

INSTALLER := deps
need = $(addprefix $(BUILD)/have/,$1)

$(BUILD)/have/%: | $(filter deps deps-%,$(MAKECMDGOALS))
	@($(have.$*)) >/dev/null 2>&1 || \
	    { echo "The package $* is missing: run 'make $(INSTALLER)', or install it." >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

# Standard input and output belong to `make deps run < in > out`, so apt gets neither.
define install_missing
@missing="$$( $(foreach p,$(sort $1),($(have.$p)) >/dev/null 2>&1 || printf ' %s' $p;))"; \
[ -n "$$missing" ] || exit 0; \
command -v apt-get >/dev/null || \
    { echo "No apt here. Install your system's equivalents of:$$missing" >&2; exit 1; }; \
sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
echo "Installing$$missing" >&2; \
{ $$sudo apt-get update -qq; $$sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends $$missing; } </dev/null >&2
endef

deps: ## install what is missing, through apt
	$(call install_missing,$(PACKAGES))

# ---- Compilers -----------------------------------------------------------------------------------
# $(call objects,FLAVOUR,SOURCES) names the objects of one flavour, such as avr, host or asan.

WARNINGS := -Wall -Wextra -Wshadow -Wundef -Wvla -Wstrict-prototypes -Wmissing-prototypes \
    -Wwrite-strings -Wcast-qual -Wformat=2 $(if $(STRICT),-Werror)

CFLAGS ?= -O2 -g
HOST_FLAGS = -std=gnu11 -D_GNU_SOURCE -I. $(WARNINGS) -Wconversion $(CPPFLAGS) $(CFLAGS)
SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

AVR_CC := avr-gcc
AVR_MCU := -mmcu=atmega328p
# The flags from -mrelax on are for size, but the last: a switch made into a table would cost RAM.
AVR_FLAGS := $(AVR_MCU) -std=gnu11 -I. $(WARNINGS) -Os -g -flto -fshort-enums -Wl,--gc-sections \
    -mrelax -mcall-prologues -mstrict-X -fno-ipa-cp -fno-move-loop-invariants \
    -fno-tree-switch-conversion

objects = $(patsubst %.c,$(BUILD)/$1/%.o,$2)

# $(call flavour,NAME,COMPILER AND FLAGS,PACKAGES). LIBRARY_FLAGS is set per object.
define flavour
$(BUILD)/$1/%.o: %.c Makefile | $(call need,$3)
	@mkdir -p $$(@D) && $(announce) "  $1 $$<" >&2
	$2 $$(LIBRARY_FLAGS) -MMD -MP -c $$< -o $$@
endef

$(eval $(call flavour,avr,$$(AVR_CC) $$(AVR_FLAGS),gcc-avr avr-libc))
$(eval $(call flavour,host,$$(CC) $$(HOST_FLAGS),gcc libc6-dev))
$(eval $(call flavour,asan,$$(CC) $$(HOST_FLAGS) $$(SANITIZE),gcc libc6-dev))

# ---- The firmware --------------------------------------------------------------------------------

CORE := $(wildcard core/*.c)
FIRMWARE := $(filter-out firmware/main.c,$(wildcard firmware/*.c firmware/*/*.c))
HOST_FIRMWARE := $(CORE) $(FIRMWARE) $(wildcard hal/host/*.c)
IMAGE := $(CORE) $(FIRMWARE) $(wildcard hal/avr/*.c) firmware/main.c

$(BUILD)/referee.elf: $(call objects,avr,$(IMAGE)) hal/avr/limits.ld
	$(AVR_CC) $(AVR_FLAGS) $^ -o $@
	@! avr-nm $@ | grep -E ' (malloc|calloc|realloc|free|[a-z]*printf(_P)?)$$' || \
	    { echo "The image must not hold the heap or printf." >&2; exit 1; }

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

# ---- Everything else -----------------------------------------------------------------------------
# In this order, since each uses variables of those before it.

include $(foreach folder,tools sim web shield,board/$(folder)/build.mk) board/tools/ship.mk
include tests/build.mk $(foreach folder,tools bench fuzz lint web shield,tests/$(folder)/build.mk)

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
