# The Uno shield. The KiCad files are the source: edit them, and `make shield` checks and exports.

SHIELD := $(BUILD)/shield
OUTPUTS += $(addprefix $(SHIELD)/,gerbers.zip schematic.pdf schematic.net erc.txt drc.txt front.png back.png)
SHIELD_SCRIPTS := $(wildcard board/hardware/*.py)

# pcbnew belongs to the system's Python, which may not be first on the PATH.
KICAD_PYTHON ?= /usr/bin/python3
SHIELD_PYTHON = PYTHONPATH=board/hardware $(KICAD_PYTHON) -B
ON_HIDDEN_SCREEN := xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24'

.PHONY: shield shield-pictures lint-shield

# Check the shield, and write its Gerbers, schematic and pictures.
shield: $(SHIELD)/gerbers.zip

$(SHIELD):
	@mkdir -p $@

$(SHIELD)/schematic.net $(SHIELD)/erc.txt $(SHIELD)/schematic.pdf &: \
    board/hardware/referee.kicad_sch board/hardware/referee.kicad_pro board/hardware/eeschema.py \
    | $(call need,$(SHIELD_PACKAGES)) $(SHIELD)
	$(ON_HIDDEN_SCREEN) $(KICAD_PYTHON) -B board/hardware/eeschema.py $< $(SHIELD)

# A board with a fault leaves no zip to order by mistake.
$(SHIELD)/gerbers.zip $(SHIELD)/front.png $(SHIELD)/back.png &: board/hardware/referee.kicad_pcb \
    board/hardware/bom.csv board/pins.h $(SHIELD)/schematic.net $(SHIELD)/erc.txt $(SHIELD_SCRIPTS)
	@rm -f $(SHIELD)/gerbers.zip
	$(SHIELD_PYTHON) -m check $(SHIELD)
	$(SHIELD_PYTHON) -m gerbers $< $(SHIELD)

# The keypad build as a project for Wokwi. It needs no KiCad.
WOKWI_ZIP := $(BUILD)/referee-wokwi.zip
OUTPUTS += $(WOKWI_ZIP)
$(WOKWI_ZIP): $(FULL_IMAGE)/referee.hex board/pins.h $(SHIELD_SCRIPTS) | $(call need,python3)
	python3 -B board/hardware/wokwi.py $< $@

# Redraw the pictures of docs/hardware.md.
shield-pictures: $(SHIELD)/front.png $(SHIELD)/back.png
	cp $(SHIELD)/front.png docs/images/shield-front.png
	cp $(SHIELD)/back.png docs/images/shield-back.png
	$(SHIELD_PYTHON) -m wiring_picture docs/images

# Run flake8 and mypy --strict on all Python.
lint-shield: | $(call need,$(SHIELD_CHECKERS))
	$(KICAD_PYTHON) -m flake8 --config board/hardware/lint.cfg board/hardware tests/hardware
	$(KICAD_PYTHON) -m mypy --config-file board/hardware/lint.cfg --cache-dir $(WORK)/mypy \
	    $(SHIELD_SCRIPTS) $(wildcard tests/hardware/*.py)
