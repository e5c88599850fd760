"""Lays the panel out on breadboards, one to a row, and says what that layout joins.

The wiring pictures are drawn from this layout, so checking its circuit checks the pictures.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from circuit import (
    ANODE, CATHODE, COMMON_CATHODE, GREEN_ANODE, RED_ANODE, Circuit, Part, nets_of, resistor,
    terminal,
)
from pins import Pins

COLUMNS = 30
CELL_COLUMNS = COLUMNS // 3

# The columns of a cell's strips, counted from its left.
X_ANODE, LED_ROW, O_ANODE = 1, 3, 5
BUTTON_ROW, BUTTON_COLUMN = 6, 8

LAMP_BOARD = -1  # Above the grid's boards 0, 1 and 2.
LAMP_COLOURS = ("Red", "Yellow", "Green")


class Hole(NamedTuple):
    board: int
    column: int
    row: str  # "a" to "j" from the top.

    def strip(self) -> str:
        """Holes with the same strip are joined inside the breadboard."""
        return f"{'upper' if self.row <= 'e' else 'lower'} {self.board} {self.column}"


class Placed(NamedTuple):
    reference: str
    value: str
    legs: list[tuple[int, Hole]]  # Pad number and hole.


class Jumper(NamedTuple):
    signal: str
    start: Hole
    end: Hole


class Lead(NamedTuple):
    """A wire to the Arduino."""

    signal: str
    pin: str
    hole: Hole
    side: str  # Where it leaves the picture: "left", "top" or "bottom".


@dataclass
class Breadboard:
    parts: list[Placed] = field(default_factory=list)
    jumpers: list[Jumper] = field(default_factory=list)
    leads: list[Lead] = field(default_factory=list)

    def circuit(self) -> Circuit:
        links = [(jumper.start.strip(), jumper.end.strip()) for jumper in self.jumpers]
        for part in self.parts:
            # Legs with one pad number are joined inside the part, as a button's are.
            links += [(f"{part.reference} {pad}", hole.strip()) for pad, hole in part.legs]
        nodes: list[set[str]] = []
        for link in links + [(lead.pin, lead.hole.strip()) for lead in self.leads]:
            touched = [node for node in nodes if not node.isdisjoint(link)]
            nodes = [node for node in nodes if node not in touched] + [set(link).union(*touched)]
        ends = {lead.pin: lead.pin for lead in self.leads}
        for part in self.parts:
            ends |= {f"{part.reference} {n}": terminal(part.reference, n) for n, _ in part.legs}
        nets = nets_of([ends[name] for name in node if name in ends] for node in nodes)
        return Circuit("the breadboard", {p.reference: Part(p.value) for p in self.parts}, nets)

    def add_resistor(self, number: int, ohms: int, beside: Hole) -> None:
        """It bridges the gap in the middle of the board."""
        legs = [(1, beside._replace(row="e")), (2, beside._replace(row="f"))]
        self.parts.append(Placed(f"R{number}", resistor(ohms).value, legs))

    def add_cell(self, row: int, column: int, bicolor: bool) -> None:
        cell = 3 * row + column + 1
        strips = {ANODE: X_ANODE, CATHODE: LED_ROW}
        if bicolor:
            strips = {RED_ANODE: X_ANODE, COMMON_CATHODE: LED_ROW, GREEN_ANODE: O_ANODE}
        legs = [(pad, at(row, column, strip, "b")) for pad, strip in strips.items()]
        self.parts.append(Placed(f"LED{cell}", "Red/green" if bicolor else "Red", legs))
        sides = ((1, BUTTON_ROW), (2, BUTTON_COLUMN))
        legs = [(pad, at(row, column, strip, letter)) for pad, strip in sides for letter in "ef"]
        self.parts.append(Placed(f"SW{cell}", "Button", legs))

    def add_row(self, signal: str, pin: str, row: int, strip: int, letters: str) -> None:
        """The wire steps between two rows of holes, because a hole takes one wire."""
        self.leads.append(Lead(signal, pin, at(row, 0, strip, letters[1]), "left"))
        for column, letter in enumerate(letters):
            holes = at(row, column, strip, letter), at(row, column + 1, strip, letter)
            self.jumpers.append(Jumper(signal, *holes))

    def add_column(self, signal: str, pin: str, column: int, strip: int, letter: str) -> None:
        for row in range(2):
            holes = at(row, column, strip, letter), at(row + 1, column, strip, "a")
            self.jumpers.append(Jumper(signal, *holes))
        self.leads.append(Lead(signal, pin, at(2, column, strip, "j"), "bottom"))

    def add_lamp(self, column: int, pins: Pins) -> None:
        anode, cathode = (at(LAMP_BOARD, column, strip, "b") for strip in (X_ANODE, LED_ROW))
        legs = [(ANODE, anode), (CATHODE, cathode)]
        self.parts.append(Placed(f"LED{10 + column}", LAMP_COLOURS[column], legs))
        self.leads.append(Lead("lamps", pins.lamps[column], anode._replace(row="a"), "top"))
        self.add_resistor(7 + column, pins.lamp_ohms, cathode)


def at(row: int, column: int, strip: int, letter: str) -> Hole:
    """A hole of the cell in that row and column of the grid."""
    return Hole(row, column * CELL_COLUMNS + strip, letter)


def lay_out(pins: Pins, bicolor: bool) -> Breadboard:
    board = Breadboard()
    sides = [("X columns", pins.x_columns, X_ANODE, 1)]
    if bicolor:
        sides.append(("O columns", pins.o_columns, O_ANODE, 4))
    for i in range(3):
        for column in range(3):
            board.add_cell(i, column, bicolor)
        board.add_row("LED rows", pins.led_rows[i], i, LED_ROW, "cd")
        board.add_row("button rows", pins.button_rows[i], i, BUTTON_ROW, "hi")
        board.add_column("button columns", pins.button_columns[i], i, BUTTON_COLUMN, "j")
        for signal, column_pins, strip, first in sides:
            board.add_column(signal, column_pins[i], i, strip, "e")
            board.add_resistor(first + i, pins.column_ohms, at(2, i, strip, "e"))
        board.add_lamp(i, pins)
    board.add_row("ground", "GND", LAMP_BOARD, LED_ROW, "hi")
    return board
