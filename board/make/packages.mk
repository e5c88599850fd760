# The Debian packages, and `make deps`, which installs those that are missing.

# ---- What each target needs ----------------------------------------------------------------------
# `make deps TARGET` installs PACKAGES and packages.TARGET.

PACKAGES := gcc libc6-dev gcc-avr avr-libc pkg-config libsimavr-dev libelf-dev libncurses-dev \
    libicu-dev libjansson-dev libcmocka-dev

WEB_PACKAGES := nodejs npm clang lld zip python3
SHIELD_PACKAGES := kicad kicad-symbols kicad-footprints kicad-templates python3-sexpdata \
    xvfb xauth xdotool gerbv
SHIELD_CHECKERS := python3-pytest flake8 mypy
ARDUINO_PACKAGES := arduino-builder arduino-core-avr arduino-ctags unzip
WRAPPER_PACKAGES := python3 g++ default-jdk-headless nodejs

# avr-gdb prints errors at every step without the Python files that come with gdb.
packages.flash            := avrdude
packages.debug            := gdb-avr gdb tmux
packages.dist             := zip
packages.format           := clang-format
packages.lint             := clang-format clang-tidy shellcheck
packages.fuzz             := clang libclang-rt-dev
packages.fuzz-short       := $(packages.fuzz)
packages.fuzz-files       := $(packages.fuzz)
packages.test             := tmux
packages.test-arduino     := $(ARDUINO_PACKAGES) zip g++ clang
packages.test-boot        := arduino-core-avr avrdude
packages.test-debug       := $(packages.debug) sigrok-cli
packages.test-install     := $(WEB_PACKAGES) unzip
packages.test-make        := zip
packages.test-referee-sim := tmux
packages.test-web         := $(WEB_PACKAGES) chromium firefox-esr arduino-core-avr
packages.test-wrappers    := $(WRAPPER_PACKAGES)
packages.deps-web         := $(WEB_PACKAGES)
packages.deps-shield      := $(SHIELD_PACKAGES) $(SHIELD_CHECKERS)
packages.deps-debian      := debootstrap

# Alone, `make deps` prepares for a user's targets.
DEPS_FOR := $(or $(filter-out deps,$(MAKECMDGOALS)),flash debug dist test)
WANTED := $(sort $(PACKAGES) $(foreach target,$(DEPS_FOR),$(packages.$(target))))

# ---- How to tell that one is there ---------------------------------------------------------------
# have.PACKAGE is a command that succeeds when that package, or another system's like it, is there.
# Most packages need no row, since they bring a program of their own name. These commands and
# pkg-config run only inside recipes, because make expands $(shell …) before `deps` has run.

have = $(or $(have.$1),command -v $1)
header = echo '\#include <$2>' | $1 -E -x c -
python_module = $(KICAD_PYTHON) -c 'import $1'

have.arduino-core-avr     = test -d $(BOOTLOADERS)
have.avr-libc             = $(call header,$(AVR_CC) $(AVR_MCU),avr/io.h)
have.chromium             = command -v $(CHROMIUM)
have.clang                = command -v $(WASM_CC)
have.debootstrap          = test -x /usr/sbin/debootstrap
have.default-jdk-headless = command -v javac
have.firefox-esr          = command -v $(FIREFOX)
have.flake8               = $(call python_module,flake8)
have.g++                  = command -v $(CXX)
have.gcc                  = command -v $(CC)
have.gcc-avr              = command -v $(AVR_CC)
have.gdb-avr              = command -v avr-gdb
have.kicad                = command -v eeschema && $(call python_module,pcbnew)
have.kicad-footprints     = test -d /usr/share/kicad/footprints/LED_THT.pretty
have.kicad-symbols        = test -f /usr/share/kicad/symbols/Device.kicad_sym
have.kicad-templates      = test -d /usr/share/kicad/template/Arduino_Uno
have.libc6-dev            = $(call header,$(CC),stdio.h)
have.libclang-rt-dev      = ls "$$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer*
have.libcmocka-dev        = pkg-config --exists cmocka
have.libelf-dev           = pkg-config --exists libelf
have.libicu-dev           = pkg-config --exists icu-uc
have.libjansson-dev       = pkg-config --exists jansson
have.libncurses-dev       = pkg-config --exists ncursesw
have.libsimavr-dev        = pkg-config --exists simavr
have.lld                  = command -v "$$($(WASM_CC) --target=wasm32 -print-prog-name=wasm-ld)"
have.mypy                 = $(call python_module,mypy)
have.nodejs               = command -v node
have.python3-pytest       = $(call python_module,pytest)
have.python3-sexpdata     = $(call python_module,sexpdata)
have.xvfb                 = command -v xvfb-run

# Two tools won't do in every version.
suits.nodejs = sh board/make/version.sh nodejs 18 '' "$$(node --version 2>/dev/null)"
suits.kicad = sh board/make/version.sh kicad 6 6 \
    "$$($(KICAD_PYTHON) -c 'import pcbnew; print(pcbnew.Version())' 2>/dev/null)"

# ---- Needing and installing ----------------------------------------------------------------------

# A rule names its packages with `| $(call need,…)`. It then waits for `deps`, or says what is missing.
need = $(addprefix $(WORK)/have/,$1)

$(WORK)/have/%: | $(filter deps deps-%,$(MAKECMDGOALS))
	@$(suits.$*)
	@($(call have,$*)) >/dev/null 2>&1 || { echo "The package $* is missing." \
	    "Install it, or see 'make deps' in docs/building.md." >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

.PHONY: deps deps-web deps-shield deps-debian
deps-web deps-shield deps-debian: deps

# Standard input and output belong to `make deps run < in > out`, so apt gets neither.
# apt can say which versions it offers only after its update.
deps:
	@missing="$$( $(foreach p,$(WANTED),($(call have,$p)) >/dev/null 2>&1 || printf ' %s' $p;))"; \
	[ -z "$$missing" ] || command -v apt-get >/dev/null || \
	    { echo "No apt here. Install your system's equivalents of:$$missing" >&2; exit 1; }; \
	sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	exec </dev/null >&2; \
	[ -z "$$missing" ] || $$sudo apt-get update -qq; \
	$(foreach p,$(WANTED),$(if $(suits.$p),$(suits.$p) || exit;)) \
	[ -n "$$missing" ] || exit 0; \
	echo "Installing$$missing"; \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
	    -o DPkg::Lock::Timeout=300 $$missing
