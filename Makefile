# The one entry point; `make help` lists the targets. This file holds the settings and the compilers.
# Each folder with programs of its own describes them in a build.mk, included at the end.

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

# What a user asks for goes into BUILD, and all that is made on the way into WORK.
WORK := $(BUILD)/referee.work

VERSION := $(shell sed -n 's/^.define REFEREE_VERSION *"\(.*\)"/\1/p' firmware/version.h)

# Each compiled file gets one short line. With -s it gets none, and V=1 shows whole commands.
announce := $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),:,echo)
$(V).SILENT:

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all help clean always

# Goals that remove or rewrite files would race the others. The long checks use every core unasked.
ifneq ($(filter clean% format% uninstall,$(MAKECMDGOALS)),)
.NOTPARALLEL:
else ifneq ($(filter test lint coverage,$(MAKECMDGOALS)),)
ifeq ($(filter run,$(MAKECMDGOALS)),)
MAKEFLAGS += --jobs=$(shell expr $$(nproc 2>/dev/null || echo 1) + 1) --output-sync=target
endif
endif

all: $(BUILD)/referee.hex

define HELP
make                build the firmware and the PC programs into $(BUILD)/
make run            show the virtual board; `make -s run < FILE` judges a file
make flash          upload to an Uno or Nano; takes PORT=/dev/… and LEDS=single
make test-board     try a real board at each baud rate; takes PORT=/dev/…
make debug          step through the firmware in gdb, on the virtual board
make size           show the flash and RAM that each feature takes
make bench          measure speed and memory
make test           run the tests, on the PC and in simavr
make install        install the programs and core; takes PREFIX and DESTDIR
make uninstall      remove what install put there
make dist           write a source archive and a ready-to-flash bundle
make clean          remove what was built, and nothing else

Put deps first, and apt installs what a target lacks: make deps run
Add WITHOUT="learner tree" to leave features out of the firmware.
docs/building.md lists the contributors' targets.
endef

help:
	@:$(info $(HELP))

# BUILD may hold a user's own files too, so only WORK goes whole. Each part adds its OUTPUTS by name.
clean:
	[ ! -d $(WORK) ] || { rm -f $(OUTPUTS) && rm -rf $(WORK); }
	rmdir $(filter-out $(BUILD)/,$(sort $(dir $(OUTPUTS)))) 2>/dev/null || true
	[ ! -d $(BUILD) ] || rmdir $(BUILD) 2>/dev/null || \
	    echo "$(BUILD) stays, with the files that the build didn't make." >&2

include board/make/packages.mk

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
    -fno-gcse -fno-inline-small-functions -fno-move-loop-invariants -fno-tree-dominator-opts \
    -fno-tree-phiprop

# The order of a wildcard follows the locale, and the order of a link shows in the image.
sources = $(sort $(wildcard $1))

objects = $(patsubst %.c,$(WORK)/$1/%.o,$2)

# $(call flavour,NAME,COMPILER AND FLAGS,PACKAGES). LIBRARY_FLAGS is set per object. The file `flags`
# is written only when they differ from the last build's, and then everything is compiled again.
define flavour
flags.$1 := $$(strip $2 $$(LDFLAGS))
ifneq ($$(flags.$1),$$(strip $$(file <$(WORK)/$1/flags)))
$(WORK)/$1/flags: always
endif
$(WORK)/$1/flags:
	@mkdir -p $$(@D) && printf '%s\n' $$(call quoted,$$(flags.$1)) >$$@

$(WORK)/$1/%.o: %.c $(WORK)/$1/flags | $(call need,$3)
	@mkdir -p $$(@D) && $(announce) "  $1 $$<" >&2
	$2 $$(LIBRARY_FLAGS) -MMD -MP -c $$< -o $$@
endef

$(eval $(call flavour,avr,$$(AVR_CC) $$(AVR_FLAGS),gcc-avr avr-libc))
$(eval $(call flavour,host,$$(CC) $$(HOST_FLAGS),gcc libc6-dev))
$(eval $(call flavour,asan,$$(CC) $$(HOST_FLAGS) $$(SANITIZE),gcc libc6-dev))

# ---- The parts -----------------------------------------------------------------------------------
# In this order, since each uses variables of those before it.

include firmware/build.mk board/make/tables.mk
include $(foreach folder,pc model arduino web hardware,board/$(folder)/build.mk) board/make/ship.mk
include tests/build.mk
include $(foreach folder,firmware pc pc/debug make arduino bench fuzz lint web hardware,tests/$(folder)/build.mk)

-include $(shell find $(WORK) \( -name strict -o -name recipes \) -prune -o -name '*.d' -print 2>/dev/null)
