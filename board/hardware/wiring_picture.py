"""Draws the breadboard builds as SVG.

Usage: python3 wiring_picture.py FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import drawings
import kit
from breadboard import KEYPAD, MM, Breadboard, Wire
from drawings import UNO, WHITE, keypad_socket, uno_pin
from pins import Pins, read_pins
from svg import INK, box, disc, document, line, tag, text

LAMP_NAMES = ("IMPOSSIBLE", "IN PLAY", "FINAL")
WIRE_WIDTH = 0.32
LEFT, RIGHT = -2.5, 66.5
TAG_Y, FAN_Y = 17.4, 21  # A lead passes its tag under the breadboard, and then turns for its pin.

# Neighbours differ, on the Uno and on the breadboard.
WIRE_COLOURS = {
    "led_rows": ("#1565c0", "#7b1fa2", "#00838f"),
    "x_columns": ("#d32f2f", "#d96a00", "#c2188b"),
    "o_columns": ("#1b873f", "#6b7d00", "#14532d"),
    "button_rows": ("#1565c0", "#7b1fa2", "#00838f"),
    "button_columns": ("#d32f2f", "#d96a00", "#1b873f"),
    "lamps": ("#8d3b1f", "#a38200", "#52606d"),
}


def colour_of(pin: str, pins: Pins) -> str:
    for group, colours in WIRE_COLOURS.items():
        if pin in (names := getattr(pins, group)):
            return str(colours[names.index(pin)])
    return "#111"


def to_the_edge(wire: Wire) -> list[complex]:
    """A lead's way across the breadboard."""
    points = [wire.holes[0].point(), *wire.bends]
    return points + [complex(points[-1].real, FAN_Y)]


def route(wire: Wire) -> list[complex]:
    """From its first hole to its second, or to its pin."""
    if len(wire.holes) == 2:
        return [wire.holes[0].point(), *wire.bends, wire.holes[1].point()]
    pin, hole = uno_pin(wire.pin), wire.holes[0]
    lane = round((uno_pin("A5") - pin).real)  # Wires from the bottom header each have their own.
    if hole.row == KEYPAD:
        socket = keypad_socket(hole.column)
        y = socket.imag + 1.5 + 1.5 * lane
        return [socket, complex(socket.real, y), complex(pin.real, y), pin]
    points = to_the_edge(wire)
    if pin.imag < UNO.imag + 2:
        return points + [complex(pin.real, UNO.imag - 0.8), pin]
    y = pin.imag + 2.2 + lane
    return points + [complex(points[-1].real, y), complex(pin.real, y), pin]


def draw_wire(points: list[complex], colour: str) -> Iterator[str]:
    """The pale edge shows that wires which cross are not joined."""
    yield line(points, WHITE, WIRE_WIDTH + 0.22)
    yield line(points, colour, WIRE_WIDTH)


def draw_tags(routes: dict[str, list[complex]], pins: Pins) -> Iterator[str]:
    """Each lead's pin, under the breadboard or on the way from the keypad."""
    taken: list[complex] = []
    for pin, points in sorted(routes.items(), key=lambda item: item[1][0].real):
        spot = complex(UNO.real + 37, points[1].imag)
        if edge := [point for point in points if point.imag == FAN_Y]:
            spot = complex(edge[0].real, TAG_Y)
            spot += 1.6j * any(abs(spot - other) < 2.5 and other.imag == TAG_Y for other in taken)
        taken.append(spot)
        yield box(spot, 0.6 + 0.7 * len(pin) + 1.3j, colour_of(pin, pins), WHITE, corner=0.5)
        yield text(pin, spot, 0.95, WHITE)


def draw_layout(board: Breadboard, pins: Pins, with_uno: bool) -> Iterator[str]:
    jumpers = [(wire.pin, route(wire)) for wire in board.wires if len(wire.holes) == 2]
    way = route if with_uno else to_the_edge
    leads = {wire.pin: way(wire) for wire in board.wires if len(wire.holes) == 1}
    wires = [(points, colour_of(pin, pins)) for pin, points in [*jumpers, *leads.items()]]
    for points, colour in wires:
        yield from draw_wire(points, colour)
    for points, colour in wires:
        yield from (disc(plug, 0.42, colour, WHITE) for plug in (points[0], points[-1]))
    yield from draw_tags(leads, pins)
    for part in board.parts:
        yield from drawings.part(part)


def draw_headings(form: kit.Form) -> Iterator[str]:
    yield text(form.title, LEFT + 1.2 - 12.2j, 1.7, anchor="start")
    for strip, name, y in zip(kit.LAMP_STRIPS, LAMP_NAMES, (-7.9, -9.4, -7.9)):
        yield text(name, complex(strip + 1, y), 0.95)
        for top, bottom in ((y + 0.7, -6.9), (-5.5, -0.3)):  # It skips the columns' numbers.
            yield line([complex(strip + 1, top), complex(strip + 1, bottom)], INK, 0.06)
    yield text("The nine cells", kit.LED_STRIPS[1] + 0.5 - 8j, 1.1)
    if not form.keypad:
        yield text("The same cells' buttons", kit.BUTTON_STRIPS[1] + 1.5 - 8j, 1.1)


def notes(form: kit.Form) -> list[str]:
    keys = "A button's legs point up and down the picture, not sideways."
    if form.keypad:
        keys = "Key 1 is cell 1. Sockets 4 and 8 stay empty; a 3 × 4 keypad has no socket 8."
    return [
        keys,
        "Every resistor is 1 kΩ (brown, black, red), either way round.",
        "Wires join only at their ends, and may have any colour. D8 is the Uno's pin 8.",
        "Nothing goes to 5V. The long rails carry signals here, whatever their + and − say.",
    ]


def draw(pins: Pins, form: kit.Form) -> str:
    shapes = [*drawings.breadboard(), *drawings.uno(), *draw_headings(form)]
    shapes += drawings.loose_led(UNO + 1 + 25.5j, form.bicolor)
    if form.keypad:
        shapes += drawings.keypad()
    shapes += draw_layout(kit.lay_out(pins, form), pins, with_uno=True)
    y = 68.5 if form.keypad else 58.5
    for note in notes(form):
        y += 1.8
        shapes.append(text(note, complex(LEFT + 1.2, y), 1.2, anchor="start"))
    return document(form.title, shapes, LEFT - 14j, complex(RIGHT, y + 2), 1 / MM)


def draw_steps(pins: Pins) -> str:
    """The first three steps side by side, with what is there already in pale."""
    columns = range(11, 36)
    pitch = len(columns) + 3
    panels = []
    built = Breadboard()
    for i, (name, added) in enumerate(list(kit.steps(pins, kit.FORMS["keypad"]).items())[:3]):
        shapes = [
            text(f"{i + 1}. {name}", columns[0] - 1.5 - 8.5j, 1.7, anchor="start"),
            *drawings.breadboard(columns),
            tag("g", "".join(draw_layout(built, pins, with_uno=False)), opacity=0.3),
            *draw_layout(added, pins, with_uno=False),
        ]
        panels.append(tag("g", "\n".join(shapes), transform=f"translate({i * pitch})"))
        built += added
    low = columns[0] - 2.5 - 10.5j
    high = complex(low.real + 3 * pitch + 1, FAN_Y + 1)
    return document("One LED, one row, the grid", panels, low, high, 1 / MM)


def pictures(pins: Pins) -> dict[str, str]:
    """Each picture, by the name of its file."""
    forms = {f"breadboard-{name}.svg": draw(pins, form) for name, form in kit.FORMS.items()}
    return forms | {"breadboard-steps.svg": draw_steps(pins)}


def main(folder: Path) -> None:
    pins = read_pins()
    for name, form in kit.FORMS.items():
        if faults := kit.faults(kit.lay_out(pins, form), pins, form):
            sys.exit("\n".join(f"{name}: {fault}" for fault in faults))
    for name, picture in pictures(pins).items():
        (folder / name).write_text(picture, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
