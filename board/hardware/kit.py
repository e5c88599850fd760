"""Where each part of a starter kit goes on the breadboard, step by step.

The pictures are drawn from this, so checking it checks them. Rails join the top and bottom rows of
each grid, which saves wires and leaves the strips to the columns.
"""

from dataclasses import replace
from typing import NamedTuple

from breadboard import KEYPAD, KEYPAD_COLUMNS, KEYPAD_ROWS, Breadboard, Hole, Placed, Wire
from circuit import (
    ANODE, CATHODE, COMMON_CATHODE, GREEN_ANODE, RED_ANODE, current_faults, required_circuit,
    resistor, wiring_faults,
)
from pins import Pins

OHMS = 1000  # A starter kit's smaller values would overload the rows' pins.

# The breadboard's column at the left of each lamp, and of each column of LEDs and of buttons.
LAMP_STRIPS, LED_STRIPS, BUTTON_STRIPS = (1, 5, 9), (16, 23, 30), (41, 46, 51)
# The rows of holes for the anodes and the cathodes of each row of LEDs.
ANODE_ROWS, CATHODE_ROWS = ("j", "e", "a"), ("top inner", "f", "bottom inner")
COLOURS = ("Red", "Yellow", "Green")  # Of the lamps, and of the rows of plain LEDs.


class Form(NamedTuple):
    bicolor: bool
    keypad: bool
    title: str


FORMS = {
    "keypad": Form(False, True, "Nine plain LEDs and a keypad"),
    "buttons": Form(False, False, "Nine plain LEDs and nine buttons"),
    "bicolor": Form(True, False, "Nine red/green LEDs and nine buttons"),
}


def lead(pin: str, row: str, column: int, *bends: complex) -> Wire:
    return Wire(pin, [Hole(row, column)], bends)


def jumper(pin: str, start: Hole, end: Hole, *bends: complex) -> Wire:
    return Wire(pin, [start, end], bends)


def placed_resistor(number: int, start: Hole, end: Hole) -> Placed:
    return Placed(f"R{number}", resistor(OHMS).value, [(1, start), (2, end)])


def led(row: int, column: int, bicolor: bool) -> Placed:
    strip = LED_STRIPS[column]
    anode, cathode = Hole(ANODE_ROWS[row], strip), Hole(CATHODE_ROWS[row], strip + 1)
    reference = f"LED{3 * row + column + 1}"
    if not bicolor:
        return Placed(reference, COLOURS[row], [(ANODE, anode), (CATHODE, cathode)])
    legs = [(RED_ANODE, anode), (COMMON_CATHODE, cathode)]
    return Placed(reference, "Red/green", legs + [(GREEN_ANODE, Hole(anode.row, strip + 2))])


def feed(number: int, pin: str, row: str, strip: int, bow: float) -> Breadboard:
    """From a pin through a resistor to a strip of anodes, and across the gap to its other half."""
    around_the_led = (strip + bow + 4j, strip + bow + 7j)
    across = jumper(pin, Hole("g", strip), Hole("d", strip), *around_the_led)
    series = placed_resistor(number, Hole(row, strip), Hole(row, strip + 4))
    return Breadboard([series], [across, lead(pin, "a", strip + 4)])


def top_led(pins: Pins, column: int, bicolor: bool) -> Breadboard:
    strip = LED_STRIPS[column]
    board = Breadboard([led(0, column, bicolor)])
    board += feed(1 + column, pins.x_columns[column], "b", strip, -1.3)
    if bicolor:
        board += feed(4 + column, pins.o_columns[column], "c", strip + 2, 1.3)
    return board


def one_led(pins: Pins, bicolor: bool) -> Breadboard:
    return top_led(pins, 0, bicolor) + Breadboard(wires=[lead(pins.led_rows[0], "top inner", 12)])


def one_row(pins: Pins, bicolor: bool) -> Breadboard:
    return top_led(pins, 1, bicolor) + top_led(pins, 2, bicolor)


def grid(pins: Pins, bicolor: bool) -> Breadboard:
    _, middle, bottom = pins.led_rows
    first, second, third = (strip + 1 for strip in LED_STRIPS)
    return Breadboard(
        [led(row, column, bicolor) for row in (1, 2) for column in range(3)],
        [
            jumper(middle, Hole("h", first), Hole("h", second)),
            jumper(middle, Hole("i", second), Hole("i", third)),
            lead(middle, "i", first, 13.5 + 1j),
            lead(bottom, "bottom inner", 15),
        ],
    )


def keypad(pins: Pins) -> Breadboard:
    """Its fourth row and column stay unwired."""
    rows, columns = KEYPAD_ROWS[:3], KEYPAD_COLUMNS[:3]
    sockets = zip(pins.button_rows + pins.button_columns, rows + columns)
    crossings = [(row, column) for row in rows for column in columns]
    return Breadboard(
        wires=[lead(pin, KEYPAD, socket) for pin, socket in sockets],
        keys=[
            Placed(f"SW{cell}", "Key", [(1, Hole(KEYPAD, row)), (2, Hole(KEYPAD, column))])
            for cell, (row, column) in enumerate(crossings, 1)
        ],
    )


def buttons(pins: Pins) -> Breadboard:
    """A button's left legs are its row's, and its right legs its column's."""
    board = Breadboard()
    for row, (letters, stagger) in enumerate([("if", 0), ("fe", 1), ("eb", 0)]):
        for cell, strip in enumerate(BUTTON_STRIPS, 3 * row + 1):
            sides = ((1, strip + stagger), (2, strip + stagger + 2))
            legs = [(pad, Hole(letter, side)) for letter in letters for pad, side in sides]
            board.parts.append(Placed(f"SW{cell}", "Button", legs))

    top, middle, bottom = pins.button_rows
    first, second, third = (strip + 1 for strip in BUTTON_STRIPS)
    board.wires += [
        lead(top, "top outer", 39, 38 - 4j),
        *(jumper(top, Hole("j", strip), Hole("top outer", strip)) for strip in BUTTON_STRIPS),
        lead(middle, "a", first),
        jumper(middle, Hole("j", first), Hole("j", second), first - 1.5j, second - 1.5j),
        jumper(middle, Hole("a", second), Hole("a", third), second + 12.5j, third + 12.5j),
        lead(bottom, "bottom outer", 40),
        *(jumper(bottom, Hole("a", strip), Hole("bottom outer", strip)) for strip in BUTTON_STRIPS),
    ]
    for pin, strip in zip(pins.button_columns, BUTTON_STRIPS):
        board.wires += [
            lead(pin, "a", strip + 3),
            jumper(pin, Hole("j", strip + 2), Hole("i", strip + 3)),
            jumper(pin, Hole("a", strip + 2), Hole("b", strip + 3)),
        ]
    return board


def lamps(pins: Pins) -> Breadboard:
    board = Breadboard()
    first, second, third = cathodes = [strip + 2 for strip in LAMP_STRIPS]
    for i, (anode, cathode) in enumerate(zip(LAMP_STRIPS, cathodes)):
        legs = [(ANODE, Hole("i", anode)), (CATHODE, Hole("i", cathode))]
        board.parts.append(Placed(f"LED{10 + i}", COLOURS[i], legs))
        board.parts.append(placed_resistor(7 + i, Hole("g", cathode), Hole("e", cathode)))
        board.wires.append(lead(pins.lamps[i], "f", anode))
    board.wires += [
        lead("GND", "a", first),
        jumper("GND", Hole("b", first), Hole("b", second)),
        jumper("GND", Hole("c", second), Hole("c", third)),
    ]
    return board


def steps(pins: Pins, form: Form) -> dict[str, Breadboard]:
    """What each step adds."""
    return {
        "One LED": one_led(pins, form.bicolor),
        "One row": one_row(pins, form.bicolor),
        "The grid": grid(pins, form.bicolor),
        "The keys": keypad(pins) if form.keypad else buttons(pins),
        "The lamps": lamps(pins),
    }


def lay_out(pins: Pins, form: Form) -> Breadboard:
    return sum(steps(pins, form).values(), Breadboard())


def faults(board: Breadboard, pins: Pins, form: Form) -> list[str]:
    """It must work whether or not the rails are cut in the middle."""
    pins = replace(pins, column_ohms=OHMS, lamp_ohms=OHMS)
    required = required_circuit(pins, bicolor=form.bicolor, reset_button=False)
    found = [f for cut in (False, True) for f in wiring_faults(board.circuit(cut), required)]
    return found + current_faults(pins) + board.fit_faults() + board.grid_faults()
