"""An 830-point breadboard with parts and wires on it: what it joins, and whether it all fits.

Points are complex numbers, with y downwards, in pitches of 2.54 mm. Column 1 is at x = 1.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from circuit import Circuit, Part, nets_of, terminal

MM = 1 / 2.54

STRIP_ROWS = dict(zip("jihgfedcba", [0, 1, 2, 3, 4, 7, 8, 9, 10, 11]))
RAILS = {"top outer": -4, "top inner": -3, "bottom inner": 14, "bottom outer": 15}
COLUMNS = range(1, 64)
RAIL_COLUMNS = [column for column in range(3, 62) if column % 6 != 2]  # Ten groups of five.
MIDDLE_COLUMN = 32  # Some makers cut the rails here.

# The sockets on a 4 × 4 keypad's ribbon count as a row of holes: four rows, then four columns.
KEYPAD = "keypad"
KEYPAD_ROWS, KEYPAD_COLUMNS = (1, 2, 3, 4), (5, 6, 7, 8)


class Hole(NamedTuple):
    row: str
    column: int

    def __str__(self) -> str:
        return f"{self.row}{self.column}" if self.row in STRIP_ROWS else f"{self.row} {self.column}"

    def exists(self) -> bool:
        return self.column in (RAIL_COLUMNS if self.row in RAILS else COLUMNS)

    def point(self) -> complex:
        return complex(self.column, (STRIP_ROWS | RAILS)[self.row])

    def strip(self, cut_rails: bool) -> str:
        """Holes with the same strip are joined inside."""
        if self.row in RAILS:
            return f"{self.row} {cut_rails and self.column > MIDDLE_COLUMN}"
        if self.row == KEYPAD:
            return str(self)
        return f"{'upper' if self.row >= 'f' else 'lower'} {self.column}"


class Outline(NamedTuple):
    """Seen from above: everything within a radius of a box."""

    centre: complex
    size: complex = 0
    radius: float = 0

    def overlaps(self, other: "Outline") -> bool:
        apart, reach = self.centre - other.centre, (self.size + other.size) / 2
        gap = complex(max(abs(apart.real) - reach.real, 0), max(abs(apart.imag) - reach.imag, 0))
        return abs(gap) <= self.radius + other.radius


LEG_RADIUS = 0.35 * MM
LED_RADIUS = 5.8 / 2 * MM  # A 5 mm LED's rim.
BUTTON_SIZE = (6 + 6j) * MM
RESISTOR_LENGTH, RESISTOR_WIDTH = 6.3 * MM, 2.5 * MM
PLUG_SIZE = (2.5 + 2.5j) * MM  # The square kind, which is the larger.


class Placed(NamedTuple):
    reference: str
    value: str
    legs: list[tuple[int, Hole]]  # Pad number and hole. Legs of one number are joined inside.

    def kind(self) -> str:
        return self.reference.rstrip("0123456789")

    def number(self) -> int:
        return int(self.reference.removeprefix(self.kind()))

    def corners(self) -> tuple[complex, complex]:
        points = [hole.point() for _, hole in self.legs]
        across, down = [point.real for point in points], [point.imag for point in points]
        return complex(min(across), min(down)), complex(max(across), max(down))

    def span(self) -> complex:
        low, high = self.corners()
        return high - low

    def body(self) -> Outline:
        """It stands midway between its legs."""
        centre = sum(self.corners()) / 2
        if self.kind() == "LED":
            return Outline(centre, radius=LED_RADIUS)
        if self.kind() == "SW":
            return Outline(centre, BUTTON_SIZE)
        length, width = RESISTOR_LENGTH, RESISTOR_WIDTH
        lying = bool(self.span().real)
        return Outline(centre, complex(length, width) if lying else complex(width, length))

    def legs_reach(self) -> bool:
        """A button's legs are too short to bend, and a resistor's bend beyond its body."""
        span = self.span()
        return {"SW": span == 2 + 3j, "R": span in (4, 4j), "LED": abs(span) <= 4}[self.kind()]


class Wire(NamedTuple):
    """With one hole it comes from that pin of the Arduino; with two it carries that pin onward."""

    pin: str
    holes: list[Hole]
    bends: tuple[complex, ...] = ()  # Where the picture takes it, on its way from the first hole.


@dataclass
class Breadboard:
    parts: list[Placed] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)
    keys: list[Placed] = field(default_factory=list)  # The switches inside a keypad.

    def __add__(self, other: "Breadboard") -> "Breadboard":
        return Breadboard(
            self.parts + other.parts, self.wires + other.wires, self.keys + other.keys
        )

    def circuit(self, cut_rails: bool) -> Circuit:
        ends = {}
        links = []
        for wire in self.wires:
            link = {hole.strip(cut_rails) for hole in wire.holes}
            if len(wire.holes) == 1:
                ends[wire.pin] = wire.pin
                link.add(wire.pin)
            links.append(link)
        for part in self.parts + self.keys:
            for pad, hole in part.legs:
                ends[f"{part.reference} {pad}"] = terminal(part.reference, pad)
                links.append({f"{part.reference} {pad}", hole.strip(cut_rails)})
        nodes: list[set[str]] = []
        for link in links:
            touched = [node for node in nodes if node & link]
            nodes = [node for node in nodes if not node & link] + [link.union(*touched)]
        nets = nets_of([ends[name] for name in node if name in ends] for node in nodes)
        return Circuit("the breadboard", {p.reference: Part(p.value) for p in self.parts}, nets)

    def fit_faults(self) -> list[str]:
        legs = [(part.reference, hole) for part in self.parts for _, hole in part.legs]
        plugs = [hole for wire in self.wires for hole in wire.holes]
        used = Counter(plugs + [hole for _, hole in legs])
        faults = [f"there is no hole {hole}" for hole in used if not hole.exists()]
        faults += [f"{hole} takes {count} legs" for hole, count in used.items() if count > 1]
        faults += [f"{p.reference}'s legs don't reach" for p in self.parts if not p.legs_reach()]

        outlines = [(part.reference, part.body()) for part in self.parts]
        outlines += [(owner, Outline(hole.point(), radius=LEG_RADIUS)) for owner, hole in legs]
        outlines += [
            (f"the plug in {hole}", Outline(hole.point(), PLUG_SIZE))
            for hole in plugs if hole.row != KEYPAD
        ]
        return faults + [
            f"{one} is in the way of {other}"
            for (one, first), (other, second) in combinations(outlines, 2)
            if one != other and first.overlaps(second)
        ]

    def grid_faults(self) -> list[str]:
        """The LEDs make a square, and the buttons a grid, both in reading order."""
        centres = {part.reference: part.body().centre for part in self.parts}
        faults = []
        for kind in [kind for kind in ("LED", "SW") if f"{kind}1" in centres]:
            corner = centres[f"{kind}1"]
            right = abs(centres[f"{kind}2"] - corner)
            down = right if kind == "LED" else abs(centres["SW7"] - corner) / 2
            for cell in range(9):
                row, column = divmod(cell, 3)
                # A button across the gap takes both its strips whole, so it can't be in line.
                stagger = 1 if kind == "SW" and row == 1 else 0
                place = corner + complex(column * right + stagger, row * down)
                if centres[f"{kind}{cell + 1}"] != place:
                    faults.append(f"{kind}{cell + 1} is out of its place in the grid")
        return faults
