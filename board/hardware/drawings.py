"""How each thing of a starter kit looks from above, at its true size, in the breadboard's units."""

from collections.abc import Iterator

from breadboard import (
    COLUMNS, KEYPAD_COLUMNS, KEYPAD_ROWS, LED_RADIUS, MM, RAIL_COLUMNS, RAILS, STRIP_ROWS, Hole,
    Placed,
)
from svg import INK, box, disc, dots, line, pair, polygon, tag, text

METAL, FAINT, HOLE, WHITE = "#7b8794", "#5c574c", "#a9a392", "#fff"
LENS_COLOURS = {"Red": "#ff7b72", "Yellow": "#fdd835", "Green": "#66cc6a"}
BANDS = {"1k": ("#7b3f00", "#000", "#e00", "#c9a227")}

# The top left corners of the Uno's circuit board and of the keypad.
UNO, KEYPAD_CORNER = 2.5 + 30j, 37 + 22j
# The Uno's headers, each with the place of its first pin in millimetres.
HEADERS = {
    18.796 + 2.54j: "SCL SDA AREF GND D13 D12 D11 D10 D9 D8".split(),
    45.72 + 2.54j: "D7 D6 D5 D4 D3 D2 D1 D0".split(),
    27.94 + 50.8j: ["", "IOREF", "RESET", "3.3V", "5V", "GND", "GND", "VIN"],
    50.8 + 50.8j: "A0 A1 A2 A3 A4 A5".split(),
}
KEYPAD_SIZE = (69 + 76j) * MM
KEYPAD_PLUG = KEYPAD_CORNER + KEYPAD_SIZE.real / 2 + (KEYPAD_SIZE.imag + 5.5) * 1j


def uno_pin(name: str) -> complex:
    """Of the three GNDs, the one beside D13."""
    start, names = next(header for header in HEADERS.items() if name in header[1])
    return UNO + start * MM + names.index(name)


def keypad_socket(number: int) -> complex:
    return KEYPAD_PLUG + number - 4.5 + 1j


def breadboard(columns: range = COLUMNS) -> Iterator[str]:
    """The whole board, or a stretch of it."""
    middle = (columns[0] + columns[-1]) / 2 + 5.5j
    width = len(columns) + 2
    yield box(middle, width + 55j * MM, "#f6f3ea", "#b5ae9a")
    yield box(middle, width - 0.1 + 0.8j, "#e2ddcd", corner=0)
    for row in STRIP_ROWS:
        first = Hole(row, columns[0]).point()
        yield dots(first, len(columns), HOLE, 0.36)
        for end in (first - 1, first + len(columns)):
            yield text(row, end, 0.8, FAINT)
    for first_of_five in RAIL_COLUMNS[::5]:
        if five := [column for column in columns if 0 <= column - first_of_five < 5]:
            yield from (dots(Hole(rail, five[0]).point(), len(five), HOLE, 0.36) for rail in RAILS)
    for y in (-4.7, -2.3, 13.3, 15.7):
        yield line([complex(columns[0], y), complex(columns[-1], y)], "#d5cfbd", 0.1)
    for column in columns:
        if column == 1 or column % 5 == 0:
            yield line([column - 5.4j, column + 11j], "#e2ddcd", 0.08)
            yield box(column - 6.2j, 1.4 + 1.2j, WHITE)
            yield text(str(column), column - 6.2j, 0.9, FAINT)


def uno() -> Iterator[str]:
    def part(low: complex, high: complex, colour: str) -> str:
        return box(UNO + (low + high) / 2 * MM, (high - low) * MM, colour, corner=0.15)

    edge = [0, 64.5, 66 + 1.5j, 66 + 13j, 68.58 + 15.5j, 68.58 + 48.3j, 66 + 50.8j, 66 + 53.34j]
    yield polygon([UNO + corner * MM for corner in (*edge, 53.34j)], "#0b6b7a")
    yield part(-6.35 + 9.5j, 9.5 + 21j, "#c3c9cf")
    yield text("USB", UNO + (1.6 + 15.2j) * MM, 1.1)
    yield part(-1.9 + 41.3j, 11.4 + 50.2j, INK)  # The power socket.
    yield part(29 + 32j, 64.5 + 41j, INK)
    yield text("ATmega328P", UNO + (46.7 + 36.5j) * MM, 0.9, "#9aa5b1")
    yield part(3 + 1j, 9 + 7j, "#c3c9cf")
    yield disc(UNO + (6 + 4j) * MM, 0.65, "#b3261e")
    yield text("reset", UNO + (12.8 + 4j) * MM, 0.7, WHITE)
    yield text("UNO", UNO + (40 + 22j) * MM, 2.6, WHITE)
    for start, names in HEADERS.items():
        first = UNO + start * MM
        yield box(first + (len(names) - 1) / 2, len(names) + 1j, INK, corner=0.1)
        yield dots(first, len(names), METAL, 0.4)
        inwards, anchor = (0.8j, "end") if start.imag < 25 else (-0.8j, "start")
        for i, name in enumerate(names):
            if name:
                yield text(name.removeprefix("D"), first + i + inwards, 0.8, WHITE, anchor, -90)


def keypad() -> Iterator[str]:
    yield box(KEYPAD_PLUG - 3.5j, 20 * MM + 6j, "#d9dde1")
    yield line([KEYPAD_PLUG - 4.5 - 2.9j, KEYPAD_PLUG + 4.5 - 3.7j], WHITE, 0.5)
    yield text("longer than drawn", KEYPAD_PLUG + 5 - 3.6j, 0.8, FAINT, "start")
    yield box(KEYPAD_PLUG, 8.2 + 2j, INK, corner=0.1)
    for number in KEYPAD_ROWS + KEYPAD_COLUMNS:
        yield text(str(number), keypad_socket(number) - 1.2j, 0.9, WHITE)
    centre = KEYPAD_CORNER + KEYPAD_SIZE / 2
    yield box(centre, KEYPAD_SIZE, INK, corner=1.2)
    for i, key in enumerate("123A456B789C*0#D"):
        spot = centre + complex((i % 4 - 1.5) * 6.2, (i // 4 - 1.5) * 6.7)
        used = key in "123456789"
        yield box(spot, 4.8 + 5j, "#2f6fd0" if used else "#3e4c59", corner=0.7)
        yield text(key, spot, 2.6, WHITE if used else METAL)


def loose_led(base: complex, bicolor: bool) -> Iterator[str]:
    """From the side, to tell its legs apart."""
    legs = {-0.5j: (9, "+ long leg"), 0.5j: (7.5, "− short leg")}
    if bicolor:
        legs = {-1j: (8, "+ red"), 0j: (9, "− middle leg"), 1j: (8, "+ green")}
    for side, (length, name) in legs.items():
        yield line([base + 0.7 * side, base + 1 + side, base + length + side], METAL, 0.2)
        yield text(name, base + 9.5 + 1.2 * side, 1, anchor="start")
    colour = "#eee" if bicolor else LENS_COLOURS["Red"]
    dome = f"M{pair(base - 1j)}h-2.4a1 1 0 0 0 0 2h2.4z"
    yield tag("path", d=dome, fill=colour, stroke=INK)
    yield box(base, 0.4 + 2j * LED_RADIUS, colour, INK, corner=0.1)


def led(part: Placed) -> Iterator[str]:
    """The first leg is an anode, the second the cathode, and a third the green anode."""
    lens = part.body().centre
    legs = [hole.point() for _, hole in part.legs]
    colours = [LENS_COLOURS[name.capitalize()] for name in part.value.split("/")]
    for leg in legs:
        yield line([lens, leg], METAL, 0.2)
    yield disc(lens, LED_RADIUS, colours[0], INK)
    if len(colours) == 2:
        half = f"M{pair(lens - LED_RADIUS * 1j)}a1 1 0 0 1 {pair(2j * LED_RADIUS)}"
        yield tag("path", d=half, fill=colours[1], stroke=INK)
    if part.number() <= 9:
        yield text(str(part.number()), lens, 1.3)
    fills = (colours[0], WHITE, colours[1]) if len(colours) == 2 else (WHITE, WHITE)
    for leg, sign, fill in zip(legs, "+−+", fills):
        yield disc(leg, 0.42, fill, INK)
        yield text(sign, leg, 0.9)


def button(part: Placed) -> Iterator[str]:
    body = part.body()
    for _, hole in part.legs:
        yield line([hole.point(), complex(hole.column, body.centre.imag)], INK, 0.3)
    yield box(body.centre, body.size, "#b8c0c8", INK, corner=0.15)
    yield disc(body.centre, 0.8, INK)
    yield text(str(part.number()), body.centre, 1.2, WHITE)


def resistor(part: Placed) -> Iterator[str]:
    body = part.body()
    start, end = part.corners()
    along = (end - start) / abs(end - start)
    yield line([start, end], METAL, 0.2)
    yield from (disc(leg, 0.28, METAL) for leg in (start, end))
    yield box(body.centre, body.size, "#ecd3a2", INK, corner=0.4)
    for place, colour in zip((-0.7, -0.3, 0.1, 0.7), BANDS[part.value]):
        ends = [body.centre + along * complex(place, side) for side in (-0.35, 0.35)]
        yield line(ends, colour, 0.22)


def part(placed: Placed) -> Iterator[str]:
    return {"LED": led, "SW": button, "R": resistor}[placed.kind()](placed)
