"""Writes the keypad build as a project for Wokwi, from the circuit that the pictures show.

The names and places of the parts' pins are those of the npm package @wokwi/elements. Places are in
pixels, with y downwards.

Usage: python3 wokwi.py HEX ZIP
"""

import json
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import kit
from archive import write_zip
from breadboard import KEYPAD, Breadboard, Placed
from circuit import ANODE, CATHODE, Net
from pins import Pins, read_pins
from wiring_picture import LAMP_NAMES, colour_of

FORM = kit.FORMS["keypad"]
KEYPAD_PINS = "R1 R2 R3 R4 C1 C2 C3 C4".split()  # Its sockets, from the left.
LED_PINS = {str(ANODE): "A", str(CATHODE): "C"}

PITCH, GAP = 90, 10  # Between LEDs, and between wires.
UNO, KEYPAD_CORNER, GRID, LAMPS = 440j, 380, 90, -250 + 180j
RESISTOR_LENGTH = 58.8
# How far a part's pins lie below its top edge. The Uno has two headers.
PIN_DEPTHS = {"LED": 42, "R": 5.65, "keypad": 338, "uno": 9, "uno:A": 191.5}
ANODE_X, CATHODE_X = 25, 15
BESIDE_LED = 25  # From an anode to the wire of its column.

SETTINGS = '[wokwi]\nversion = 1\nfirmware = "referee.hex"\n'
README = """\
The tic-tac-toe referee in Wokwi: an Uno, nine plain LEDs, three lamps and a keypad.

1. Install the extension "Wokwi Simulator" in Visual Studio Code, and open this folder.
2. Press F1, and choose "Wokwi: Start Simulator".
3. Tap keys 1 to 9 to enter a board. X is steady and O blinks. Type help in the terminal.

This project is checked against the pin map, but has not been run in Wokwi.
"""


def corner(name: str) -> complex:
    """A resistor lies under its column or its lamp, with its right end under their wire."""
    if name in ("uno", "keypad"):
        return UNO if name == "uno" else KEYPAD_CORNER
    number = int(name.lstrip("LEDR"))
    if name.startswith("LED"):
        row, column = divmod(number - 1, 3)
        return GRID + PITCH * complex(column, row) if row < 3 else LAMPS + PITCH * column
    led, wire_x = (number + 6, ANODE_X + BESIDE_LED) if number <= 3 else (number + 3, CATHODE_X)
    return corner(f"LED{led}") + complex(wire_x - RESISTOR_LENGTH, PITCH)


def part(name: str, kind: str, **attributes: str) -> dict[str, object]:
    place = {"left": round(corner(name).real, 2), "top": round(corner(name).imag, 2)}
    return {"type": f"wokwi-{kind}", "id": name, **place, "attrs": attributes}


def loose_part(placed: Placed) -> dict[str, object]:
    if placed.kind() == "R":
        return part(placed.reference, "resistor", value=str(kit.OHMS))
    label = {"label": LAMP_NAMES[placed.number() - 10]} if placed.number() > 9 else {}
    return part(placed.reference, "led", color=placed.value.lower(), **label)


def ends_of(net: Net, board: Breadboard) -> list[str]:
    """In the order that the wire visits them. A resistor's end 1 is the one towards the Uno."""
    leds = sorted(end.split(".") for end in net if end.startswith("LED"))
    leads = [wire for wire in board.wires if wire.pin in net and len(wire.holes) == 1]
    resistors = sorted(end for end in net if end.startswith("R"))
    return [
        *("uno:GND.1" if w.pin == "GND" else f"uno:{w.pin.removeprefix('D')}" for w in leads),
        *(f"keypad:{KEYPAD_PINS[n - 1]}" for w in leads for row, n in w.holes if row == KEYPAD),
        *(f"{name}:1" for name in reversed(resistors) if leads),
        *(f"{name}:2" for name in resistors if not leads),
        *(f"{name}:{LED_PINS[pad]}" for name, pad in (leds if leads else reversed(leds))),
    ]


def depth(end: str) -> float:
    name = end.partition(":")[0]
    kind = "uno:A" if end.startswith("uno:A") else name.rstrip("0123456789")
    return corner(name).imag + PIN_DEPTHS[kind]


def route(start: str, end: str, lane: float) -> list[str]:
    """Steps away from the start, a star, and steps away from the end in reverse order."""
    if start.startswith("uno"):
        steps = [f"v{lane - depth(start):g}", "*"]
        if end.endswith(":C"):  # The rows leave the grid side by side, at its left.
            aside = 5 * GAP - GAP * corner(end.partition(":")[0]).imag / PITCH
            return steps + [f"v{lane - depth(end) - GAP:g}", f"h{-aside:g}", f"v{GAP}"]
        return steps + [f"v{lane - depth(end):g}"]
    if end.endswith(":A"):
        return [f"h{BESIDE_LED if start.endswith(':A') else 0}", "*", f"h{BESIDE_LED}"]
    return ["v0"] if start.endswith(":2") else [f"v{GAP}", "*", f"v{GAP}"]


def connections(board: Breadboard, pins: Pins) -> Iterator[list[object]]:
    lanes = {pin: UNO.imag - GAP * i for i, pin in enumerate(
        [*pins.x_columns, *pins.led_rows, *pins.lamps, "GND"], 1)}
    lanes |= {pin: depth("uno:A0") + GAP * i for i, pin in enumerate(
        [*pins.button_rows, *pins.button_columns], 2)}
    for net in sorted(board.circuit(cut_rails=False).nets, key=sorted):
        pin = next((end for end in net if end in lanes), "")
        for start, end in pairwise(ends_of(net, board)):
            yield [start, end, colour_of(pin, pins), route(start, end, lanes.get(pin, 0))]


def diagram(pins: Pins) -> dict[str, object]:
    board = kit.lay_out(pins, FORM)
    if faults := kit.faults(board, pins, FORM):
        sys.exit("\n".join(faults))
    parts = [part("uno", "arduino-uno"), part("keypad", "membrane-keypad")]
    return {
        "version": 1,
        "author": "Tic-tac-toe referee",
        "editor": "wokwi",
        "parts": parts + [loose_part(placed) for placed in board.parts],
        "connections": list(connections(board, pins)),
        "serialMonitor": {"display": "terminal"},
    }


def main(firmware: Path, archive: Path) -> None:
    write_zip(archive, {
        "README.txt": README.encode(),
        "diagram.json": json.dumps(diagram(read_pins()), indent=2).encode() + b"\n",
        "referee.hex": firmware.read_bytes(),
        "wokwi.toml": SETTINGS.encode(),
    })


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
