# The one entry point; `make help` lists the targets. This file holds the packages, the compilers and
# the firmware. Each folder with programs of its own describes them in a build.mk, included at the end.

ifneq ($(filter 3.% 4.0 4.1,$(MAKE_VERSION)),)
$(error GNU Make $(MAKE_VERSION) is too old: this needs 4.2 or later)
endif

# $(call quoted,TEXT) is one word to the shell. Any absolute path needs it, since it may have spaces.
quoted = '$(subst ','\'',$1)'

# $(call at_home,PATH) expands a leading ~ or ~user, which not every shell does after NAME=.
tilde = $(filter ~%,$(firstword $(subst /, /,$1)))
at_home = $(if $(tilde),$(subst ^$(tilde),$(shell echo $(tilde)),^$1),$1)

BUILD ?= build
override BUILD := $(patsubst ./%,%,$(call at_home,$(BUILD)))
ifneq ($(words $(filter-out .,$(BUILD))),1)
$(error BUILD must name a folder other than this one, and make can't take a space in it)
endif

VERSION := $(shell sed -n 's/^.define REFEREE_VERSION *"\(.*\)"/\1/p' firmware/version.h)

# Each compiled file gets one short line. With -s it gets none, and V=1 shows whole commands.
announce := $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)
$(V).SILENT:

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all help clean deps always

# Goals that remove or rewrite files would race the others. The long checks use every core unasked.
ifneq ($(filter clean% format% uninstall,$(MAKECMDGOALS)),)
.NOTPARALLEL:
else ifneq ($(filter test lint coverage,$(MAKECMDGOALS)),)
ifeq ($(filter run,$(MAKECMDGOALS)),)
MAKEFLAGS += --jobs=$(shell expr $$(nproc 2>/dev/null || echo 1) + 1) --output-sync=target
endif
endif

all: $(BUILD)/referee.hex ## build the firmware and the PC programs

help: ## list the targets
	@awk -F ':.*## ' '/^[^\t#]+:.*## / { sub(/\$$\(BUILD\)/, "$(BUILD)", $$1); \
	    printf "  %-26s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

# Each target under $(BUILD) is noted as its recipe runs, and `clean` removes only those. A recipe
# that writes other files puts them in a folder that is itself a target, and so goes whole.
SHELL = $(if $(filter $(BUILD)/%,$@),/bin/sh board/make/made.sh note $(BUILD) $@ )/bin/sh

clean: ## remove what was built, and nothing else
	sh board/make/made.sh remove $(BUILD)
	@[ ! -d $(BUILD) ] || echo "$(BUILD) stays, with the files that the build didn't make." >&2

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

# $(call needs_version,GOALS,PACKAGE,OLDEST,NEWEST,COMMAND THAT PRINTS IT) stops those goals before
# anything is installed or built. apt may know nothing yet, so `deps` asks again after its update.
version_check = sh board/make/version.sh $2 '$3' '$4' "$$($5 2>/dev/null)"
needs_version = $(if $(filter $1,$(MAKECMDGOALS)), \
    $(if $(shell $(version_check) || echo no),$(error Nothing was installed or built)) \
    $(eval VERSION_CHECKS += $(subst $$,$$$$,$(version_check)) &&))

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
{ $$sudo apt-get update -qq; $(VERSION_CHECKS) echo "Installing$$missing" && \
    $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    -o DPkg::Lock::Timeout=300 $$missing; } </dev/null >&2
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
AVR_FLAGS := $(AVR_MCU) -std=gnu11 -I. $(WARNINGS) -Os -g -flto -fshort-enums -Wl,--gc-sections
# A switch made into a table would cost RAM.
AVR_FLAGS += -fno-tree-switch-conversion
# Each of these makes the image smaller with avr-gcc 5.4.
AVR_FLAGS += -mrelax -mcall-prologues -mstrict-X -flto-partition=one -fira-algorithm=priority \
    -fno-forward-propagate -fno-gcse -fno-inline-small-functions -fno-move-loop-invariants \
    -fno-partial-inlining -fno-tree-dominator-opts -fno-tree-phiprop -fno-tree-sink

objects = $(patsubst %.c,$(BUILD)/$1/%.o,$2)

# $(call flavour,NAME,COMPILER AND FLAGS,PACKAGES). LIBRARY_FLAGS is set per object. The file `flags`
# is written only when they differ from the last build's, and then everything is compiled again.
define flavour
flags.$1 := $$(strip $2 $$(LDFLAGS))
ifneq ($$(flags.$1),$$(strip $$(file <$(BUILD)/$1/flags)))
$(BUILD)/$1/flags: always
endif
$(BUILD)/$1/flags:
	@mkdir -p $$(@D) && printf '%s\n' $$(call quoted,$$(flags.$1)) >$$@

$(BUILD)/$1/%.o: %.c $(BUILD)/$1/flags | $(call need,$3)
	@mkdir -p $$(@D) && $(announce) "  $1 $$<" >&2
	$2 $$(LIBRARY_FLAGS) -MMD -MP -c $$< -o $$@
endef

$(eval $(call flavour,avr,$$(AVR_CC) $$(AVR_FLAGS),gcc-avr avr-libc))
$(eval $(call flavour,host,$$(CC) $$(HOST_FLAGS),gcc libc6-dev))
$(eval $(call flavour,asan,$$(CC) $$(HOST_FLAGS) $$(SANITIZE),gcc libc6-dev))

# ---- The firmware --------------------------------------------------------------------------------

# The order of a wildcard follows the locale, and the order of a link shows in the image.
sources = $(sort $(wildcard $1))

CORE := $(call sources,core/*.c)
FIRMWARE := $(filter-out firmware/main.c,$(call sources,firmware/*.c firmware/*/*.c))
HOST_FIRMWARE := $(CORE) $(FIRMWARE) $(call sources,hal/host/*.c)

# The variables start after the serial port's queues; see hal/avr/uart.c.
IMAGE_FLAGS := $(AVR_FLAGS) -Wl,-Tdata=0x800240

# Core and the rest of the firmware join these in board/make/generators.mk, with their texts packed.
$(BUILD)/referee.elf: $(call objects,avr,$(call sources,hal/avr/*.c) firmware/main.c) hal/avr/limits.ld
	$(AVR_CC) $(IMAGE_FLAGS) $^ -o $@
	@! avr-nm $@ | grep -E ' (malloc|calloc|realloc|free|[a-z]*printf(_P)?)$$' || \
	    { echo "The image must not hold the heap or printf." >&2; exit 1; }

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

# ---- Everything else -----------------------------------------------------------------------------
# In this order, since each uses variables of those before it.

include board/make/generators.mk $(foreach folder,pc model arduino web hardware,board/$(folder)/build.mk) board/make/ship.mk
include tests/build.mk
include $(foreach folder,pc make arduino bench fuzz lint web hardware,tests/$(folder)/build.mk)

$(call needs_version,deps-web lint-web format-web test-web test-web-% web-% %.html %downloads,nodejs,18,,node --version)
$(call needs_version,%shield shield-% test-shield-% %downloads,kicad,6,6, \
    $(KICAD_PYTHON) -c 'import pcbnew; print(pcbnew.Version())')

-include $(patsubst %,$(BUILD)/%.d,$(sort $(basename $(filter %.o %.i,$(file <$(BUILD)/.made)))))
