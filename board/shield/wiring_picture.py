"""Draws the breadboard layout as SVG, in units of one hole's pitch.

Usage: python3 wiring_picture.py bicolor|single > PICTURE
"""

import sys
from collections.abc import Iterator

from breadboard import COLUMNS, LAMP_BOARD, X_ANODE, Hole, Lead, Placed, at, lay_out
from pins import Pins, read_pins

ROWS = dict(zip("abcdefghij", [0, 1, 2, 3, 4, 7, 8, 9, 10, 11]))
BOARD_PITCH = 14.5
LEFT, TOP, BOTTOM, LEGEND = -2.2, -2.7, 57.2, 59.6  # Where the pins' tags and the legend go.

SIGNAL_COLOURS = {
    "X columns": "#d32f2f",
    "O columns": "#1b873f",
    "LED rows": "#263238",
    "button rows": "#1565c0",
    "button columns": "#8e44ad",
    "lamps": "#b45f06",
    "ground": "#6b7280",
}
LENS_COLOURS = {"Red": "#ef5350", "Yellow": "#fdd835", "Green": "#4caf50"}
LAMP_NAMES = ("IMPOSSIBLE", "IN PLAY", "FINAL")
INK, METAL = "#1f2933", "#7b8794"


def tag(name: str, content: str = "", **attributes: float | str) -> str:
    pairs = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else f"{value:g}"}"'
        for key, value in attributes.items()
    )
    return f"<{name}{pairs}>{content}</{name}>" if content else f"<{name}{pairs}/>"


def line(start: complex, end: complex, colour: str, width: float, **style: str) -> str:
    path = f"M{start.real:g} {start.imag:g}L{end.real:g} {end.imag:g}"
    return tag("path", "", d=path, stroke=colour, stroke_width=width, **style)


def disc(centre: complex, radius: float, fill: str, edge: str = "none") -> str:
    return tag("circle", cx=centre.real, cy=centre.imag, r=radius, fill=fill, stroke=edge)


def box(centre: complex, size: complex, fill: str, edge: str = "none") -> str:
    corner = centre - size / 2
    return tag(
        "rect", x=corner.real, y=corner.imag, width=size.real, height=size.imag, rx=0.3,
        fill=fill, stroke=edge,
    )


def text(words: str, spot: complex, size: float, colour: str = INK, anchor: str = "middle") -> str:
    # Renderers space tiny type badly, so it is set large and scaled down.
    place = f"translate({spot.real:g} {spot.imag + 0.36 * size:g}) scale({size / 20:g})"
    return tag("text", words, transform=place, fill=colour, text_anchor=anchor)


def point(hole: Hole) -> complex:
    return complex(hole.column, (hole.board - LAMP_BOARD) * BOARD_PITCH + ROWS[hole.row])


def draw_board(board: int) -> Iterator[str]:
    first, last = point(Hole(board, 1, "a")), point(Hole(board, COLUMNS, "j"))
    middle, size = (first + last) / 2, last - first + 2.6 + 2.6j
    yield box(middle, size, "#f6f3ea", "#c9c3b2")
    yield box(middle, size.real - 0.1 + 0.8j, "#e2ddcd")
    for row in ROWS:
        start = point(Hole(board, 1, row))
        yield line(start, start + COLUMNS - 0.5, "#c4bfb0", 0.3, stroke_dasharray="0.001 0.999")


def draw_wire(signal: str, start: complex, end: complex) -> Iterator[str]:
    """The pale edge shows that wires which cross are not joined."""
    yield line(start, end, "#fff", 0.42)
    yield line(start, end, SIGNAL_COLOURS[signal], 0.24)
    for plug in (start, end):
        yield disc(plug, 0.3, SIGNAL_COLOURS[signal])


def draw_lead(lead: Lead) -> Iterator[str]:
    start = point(lead.hole)
    end = {
        "left": complex(LEFT, start.imag),
        "top": complex(start.real, TOP),
        "bottom": complex(start.real, BOTTOM),
    }[lead.side]
    yield from draw_wire(lead.signal, start, end)
    yield box(end, 2.5 + 1.4j, SIGNAL_COLOURS[lead.signal])
    yield text(lead.pin, end, 0.85, "#fff")


def draw_led(value: str, legs: list[complex]) -> Iterator[str]:
    """The first leg is an anode, the second the cathode, and a third the green anode."""
    lens = legs[1] - 1.3j
    for leg, sign in zip(legs, "+−+"):
        yield line(lens, leg, METAL, 0.16)
        yield disc(leg, 0.36, "#fff", METAL)
        yield text(sign, leg, 0.7)
    yield disc(lens, 0.8, LENS_COLOURS[value.partition("/")[0]], INK)
    if len(legs) == 3:
        half = f"M{lens.real:g} {lens.imag - 0.8:g}a.8 .8 0 0 1 0 1.6z"
        yield tag("path", d=half, fill=LENS_COLOURS["Green"], stroke=INK)


def draw_part(part: Placed) -> Iterator[str]:
    legs = [point(hole) for _, hole in part.legs]
    centre = sum(legs) / len(legs)
    if part.reference.startswith("LED"):
        yield from draw_led(part.value, legs)
        return
    for leg in legs:
        yield line(leg, complex(leg.real, centre.imag), METAL, 0.16)
        yield disc(leg, 0.22, METAL)
    if part.reference.startswith("SW"):
        yield box(centre, 2.4 + 2.3j, "#b8c0c8", INK)
        yield disc(centre, 0.85, INK)
        yield text(part.reference.removeprefix("SW"), centre, 1.1, "#fff")
    else:
        yield box(centre, 1 + 2.1j, "#ecd3a2", INK)
        upright = f"rotate(-90 {centre.real:g} {centre.imag:g})"
        yield tag("g", text(part.value, centre, 0.7), transform=upright)


def draw_legend(signals: set[str], bicolor: bool) -> Iterator[str]:
    for i, signal in enumerate(name for name in SIGNAL_COLOURS if name in signals):
        start = complex(LEFT - 0.6 + i % 4 * 9, LEGEND + i // 4 * 1.4)
        yield from draw_wire(signal, start, start + 1)
        yield text(signal, start + 1.6, 0.7, anchor="start")
    legs = "red anode left, cathode in the middle" if bicolor else "long leg to +, short leg to −"
    notes = ("Each tag is a pin of the Uno or Nano. Wires join only at dots.", f"LEDs: {legs}.")
    for i, note in enumerate(notes):
        yield text(note, complex(LEFT - 0.9, LEGEND + 3.2 + 1.2 * i), 0.7, anchor="start")


def draw(pins: Pins, bicolor: bool) -> str:
    layout = lay_out(pins, bicolor)
    shapes = [tag("title", f"Breadboard wiring, {'bicolour' if bicolor else 'plain'} LEDs")]
    shapes.append(tag("rect", x=-4.5, y=-4.5, width=38, height=70, fill="#fff"))
    for board in range(LAMP_BOARD, 3):
        shapes += draw_board(board)
    for column, name in enumerate(LAMP_NAMES):
        beside_tag = complex(at(LAMP_BOARD, column, X_ANODE, "a").column + 1.6, TOP)
        shapes.append(text(name, beside_tag, 0.75, anchor="start"))
    for lead in layout.leads:
        shapes += draw_lead(lead)
    for jumper in layout.jumpers:
        shapes += draw_wire(jumper.signal, point(jumper.start), point(jumper.end))
    for part in layout.parts:
        shapes += draw_part(part)
    shapes += draw_legend({lead.signal for lead in layout.leads}, bicolor)
    return tag(
        "svg", "\n".join(["", *shapes, ""]), xmlns="http://www.w3.org/2000/svg", width=646,
        height=1190, viewBox="-4.5 -4.5 38 70", stroke_width=0.07, stroke_linecap="round",
        font_family="Helvetica, Arial, sans-serif", font_size=20, font_weight="bold",
    ) + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(draw(read_pins(), bicolor=sys.argv[1] == "bicolor").encode())
