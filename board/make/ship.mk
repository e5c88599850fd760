# Installing, the archives for a release, and the ready-made files.

# ---- core as a library ---------------------------------------------------------------------------

# Link-time optimisation would tie the chip's library to one version of the compiler.
LIBRARY_AVR_FLAGS := $(filter-out -flto -fshort-enums,$(AVR_FLAGS)) -ffunction-sections -fdata-sections
$(eval $(call flavour,lib/host,$$(CC) $$(HOST_FLAGS) -fPIC,gcc libc6-dev))
$(eval $(call flavour,lib/avr,$$(AVR_CC) $$(LIBRARY_AVR_FLAGS),gcc-avr avr-libc))

$(WORK)/lib/libreferee-core.a: $(call objects,lib/host,$(CORE))
	rm -f $@ && $(AR) rcs $@ $^

$(WORK)/lib/libreferee-core-avr.a: $(call objects,lib/avr,$(CORE))
	rm -f $@ && avr-ar rcs $@ $^

# Paths are relative to the file itself, so they hold for any PREFIX and DESTDIR.
$(WORK)/lib/referee-core-avr.pc: TARGET_FLAGS := $(AVR_MCU)
$(WORK)/lib/%.pc: firmware/version.h board/make/ship.mk
	@mkdir -p $(@D)
	@printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: $*' 'Version: $(VERSION)' \
	    'Description: Whether a tic-tac-toe board could really happen, and why' \
	    'Cflags: -I$${prefix}/include/referee $(TARGET_FLAGS)' \
	    'Libs: -L$${prefix}/lib -l$* $(TARGET_FLAGS)' > $@

# ---- Installing ----------------------------------------------------------------------------------

PREFIX ?= /usr/local

# What goes into each folder under PREFIX.
INSTALL_FOLDERS := bin share/referee include/referee/core lib lib/pkgconfig
installed.bin := $(TOOL_PROGRAMS) $(BUILD)/referee-sim
installed.share/referee := $(BUILD)/referee.hex
installed.include/referee/core := $(filter-out %/position_table.h,$(wildcard core/*.h))
installed.lib := $(WORK)/lib/libreferee-core.a $(WORK)/lib/libreferee-core-avr.a
installed.lib/pkgconfig := $(WORK)/lib/referee-core.pc $(WORK)/lib/referee-core-avr.pc

destination = $(call quoted,$(call at_home,$(DESTDIR))$(call at_home,$(PREFIX)))

define install_folder
install -D -m $(if $(filter bin,$1),755,644) -t $(destination)/$1 $(installed.$1)

endef

.PHONY: install uninstall dist
# Install the programs, the image and core; takes PREFIX and DESTDIR.
install: $(foreach folder,$(INSTALL_FOLDERS),$(installed.$(folder)))
	$(foreach folder,$(INSTALL_FOLDERS),$(call install_folder,$(folder)))

uninstall:
	@rm -f $(foreach folder,$(INSTALL_FOLDERS), \
	    $(addprefix $(destination)/$(folder)/,$(notdir $(installed.$(folder)))))
	@for folder in share/referee include/referee/core include/referee; do \
	    [ ! -d $(destination)/$$folder ] || \
	    rmdir --ignore-fail-on-non-empty $(destination)/$$folder; done

# ---- Archives ------------------------------------------------------------------------------------

DIST := $(BUILD)/dist
RELEASE := referee-$(VERSION)
BUNDLE := $(RELEASE)-flash
OUTPUTS += $(addprefix $(DIST)/,$(RELEASE).tar.gz $(BUNDLE).zip SHA256SUMS)

# Named, and not asked of git, so that an unpacked archive makes the same archive.
SOURCES := $(wildcard Makefile README.md CHANGELOG.md LICENSE .ci .clang-* .gitignore .gitattributes \
    board core docs firmware hal tests)
NOT_SOURCES := node_modules __pycache__ .*_cache *-backups *~ .*.swp

PAGE_TOOLS_WORK = $(foreach package,$(WEB_PACKAGES),($(call have,$(package))) &&) \
    $(suits.nodejs) && $(MAKE) $(WEB_MODULES)

$(DIST):
	@mkdir -p $@

# Write a source archive and a ready-to-flash bundle to build/dist.
dist: $(FULL_IMAGE)/referee.hex $(ARDUINO_ZIP) | $(DIST) $(call need,zip)
	@rm -rf $(WORK)/$(BUNDLE) && mkdir $(WORK)/$(BUNDLE)
	@if ($(PAGE_TOOLS_WORK)) >/dev/null 2>&1; then \
	    $(MAKE) $(BUILD)/referee.html && cp $(BUILD)/referee.html $(WORK)/$(BUNDLE); else \
	    echo "The bundle leaves out referee.html, whose tools are missing or too old: see make deps-web dist." >&2; fi
	@cp $^ $(WORK)/$(BUNDLE) && cp board/make/bundle.txt $(WORK)/$(BUNDLE)/README.txt
	@cd $(WORK)/$(BUNDLE) && sha256sum README.txt referee* > SHA256SUMS
	@(cd $(WORK) && zip -qrmX $(BUNDLE).zip $(BUNDLE)) && mv $(WORK)/$(BUNDLE).zip $(DIST)
	@tar -czf $(DIST)/$(RELEASE).tar.gz --sort=name --owner=0 --group=0 --numeric-owner \
	    --transform 's,^,$(RELEASE)/,S' $(NOT_SOURCES:%=--exclude='%') $(SOURCES)
	@cd $(DIST) && sha256sum $(BUNDLE).zip $(RELEASE).tar.gz > SHA256SUMS
	@ls -d $(DIST)/*

# ---- Ready-made files ----------------------------------------------------------------------------
# They are committed, for people with no Linux. Debian 12's tools rebuild them byte for byte.

DOWNLOAD_FOLDER := docs/download
DOWNLOADS := $(BUILD)/referee.html $(FULL_IMAGE)/referee.hex $(ARDUINO_ZIP) $(WOKWI_ZIP) \
    $(SHIELD)/gerbers.zip $(SHIELD)/schematic.pdf
download_of = $(DOWNLOAD_FOLDER)/$(notdir $(1:$(SHIELD)/%=referee-%))

.PHONY: downloads check-downloads
# Renew the ready-made files in docs/download.
downloads: $(DOWNLOADS)
	mkdir -p $(DOWNLOAD_FOLDER)
	$(foreach file,$^,install -m 644 $(file) $(call download_of,$(file)) &&) ls -d $(DOWNLOAD_FOLDER)/*

# Check that those files match the source.
check-downloads: $(DOWNLOADS)
	stale=$$($(foreach file,$^,cmp -s $(file) $(call download_of,$(file)) || echo $(call download_of,$(file));)); \
	[ -z "$$stale" ] || { printf '%s is stale.\n' $$stale; echo "Run 'make downloads' on Debian 12."; exit 1; } >&2
