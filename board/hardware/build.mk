# The Uno shield. The KiCad files are the source: edit them, and `make shield` checks and exports.

SHIELD := $(BUILD)/shield
SHIELD_SCRIPTS := $(wildcard board/hardware/*.py)

# pcbnew belongs to the system's Python, which may not be first on the PATH.
KICAD_PYTHON ?= /usr/bin/python3
SHIELD_PYTHON = PYTHONPATH=board/hardware $(KICAD_PYTHON) -B
ON_HIDDEN_SCREEN := xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24'

python_module = $(KICAD_PYTHON) -c 'import $1'

have.kicad = command -v eeschema && $(call python_module,pcbnew)
have.kicad-symbols = test -f /usr/share/kicad/symbols/Device.kicad_sym
have.kicad-footprints = test -d /usr/share/kicad/footprints/LED_THT.pretty
have.kicad-templates = test -d /usr/share/kicad/template/Arduino_Uno
have.python3-sexpdata = $(call python_module,sexpdata)
have.xvfb = command -v xvfb-run
have.xauth = command -v xauth
have.xdotool = command -v xdotool
have.gerbv = command -v gerbv
have.python3-pytest = $(call python_module,pytest)
have.flake8 = $(call python_module,flake8)
have.mypy = $(call python_module,mypy)

SHIELD_PACKAGES := kicad kicad-symbols kicad-footprints kicad-templates python3-sexpdata \
    xvfb xauth xdotool gerbv
SHIELD_CHECKERS := python3-pytest flake8 mypy
$(call need,$(SHIELD_PACKAGES) $(SHIELD_CHECKERS)): INSTALLER := deps-shield

.PHONY: deps-shield shield shield-pictures lint-shield

# Two runs of apt can't share its locks.
deps-shield: | $(filter deps deps-web,$(MAKECMDGOALS)) ## install KiCad and the rest that the shield's targets need
	$(call install_missing,$(SHIELD_PACKAGES) $(SHIELD_CHECKERS))

shield: $(SHIELD)/gerbers.zip ## check the shield, and write its Gerbers, schematic and pictures

$(SHIELD):
	@mkdir -p $@

$(SHIELD)/schematic.net $(SHIELD)/erc.txt $(SHIELD)/schematic.pdf &: \
    board/hardware/referee.kicad_sch board/hardware/referee.kicad_pro board/hardware/eeschema.py \
    | $(SHIELD) $(call need,$(SHIELD_PACKAGES))
	$(ON_HIDDEN_SCREEN) $(KICAD_PYTHON) -B board/hardware/eeschema.py $< $(SHIELD)

# A board with a fault leaves no zip to order by mistake.
$(SHIELD)/gerbers.zip $(SHIELD)/front.png $(SHIELD)/back.png &: board/hardware/referee.kicad_pcb \
    board/hardware/bom.csv board/pins.h $(SHIELD)/schematic.net $(SHIELD)/erc.txt $(SHIELD_SCRIPTS)
	@rm -f $(SHIELD)/gerbers.zip
	$(SHIELD_PYTHON) -m check $(SHIELD)
	$(SHIELD_PYTHON) -m gerbers $< $(SHIELD)

shield-pictures: $(SHIELD)/front.png $(SHIELD)/back.png ## redraw the pictures of docs/hardware.md
	cp $(SHIELD)/front.png docs/images/shield-front.png
	cp $(SHIELD)/back.png docs/images/shield-back.png
	$(SHIELD_PYTHON) -m wiring_picture docs/images

lint-shield: | $(SHIELD) $(call need,$(SHIELD_CHECKERS)) ## run flake8 and mypy --strict on all Python
	$(KICAD_PYTHON) -m flake8 --config board/hardware/lint.cfg board/hardware tests/hardware
	$(KICAD_PYTHON) -m mypy --config-file board/hardware/lint.cfg --cache-dir $(SHIELD)/mypy \
	    $(SHIELD_SCRIPTS) $(wildcard tests/hardware/*.py)
