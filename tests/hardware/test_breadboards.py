"""Each breadboard follows the pin map and fits, each check can fail, and the pictures show it."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import drawings
import kit
import layout
import wiring_picture
from breadboard import COLUMNS, KEYPAD, MM, RAILS, STRIP_ROWS, Breadboard, Hole, Placed, Wire
from pins import PINS_H, read_pins

PINS = read_pins()
IMAGES = PINS_H.parent.parent / "docs" / "images"
each_form = pytest.mark.parametrize("name", kit.FORMS)

Breakage = Callable[[Breadboard], None]


def built(name: str) -> Breadboard:
    return kit.lay_out(PINS, kit.FORMS[name])


def faults(board: Breadboard, name: str) -> str:
    return "\n".join(kit.faults(board, PINS, kit.FORMS[name]))


def replug(old: Hole, new: Hole) -> Breakage:
    def breakage(board: Breadboard) -> None:
        (holes,) = (wire.holes for wire in board.wires if old in wire.holes)
        holes[holes.index(old)] = new

    return breakage


def change(reference: str, how: Callable[[Placed], Placed]) -> Breakage:
    def breakage(board: Breadboard) -> None:
        board.parts = [how(part) if part.reference == reference else part for part in board.parts]

    return breakage


def put(reference: str, *holes: Hole) -> Breakage:
    def moved(part: Placed) -> Placed:
        return part._replace(legs=[(pad, hole) for (pad, _), hole in zip(part.legs, holes)])

    return change(reference, moved)


@pytest.mark.parametrize("bicolor", [False, True])
@pytest.mark.parametrize("keypad", [False, True])
def test_either_kind_of_led_works_with_either_kind_of_key(bicolor: bool, keypad: bool) -> None:
    form = kit.Form(bicolor, keypad, "")
    assert kit.faults(kit.lay_out(PINS, form), PINS, form) == []


@each_form
def test_any_wire_left_out_or_one_strip_off_changes_the_circuit(name: str) -> None:
    board = built(name)
    nets = board.circuit(cut_rails=False).nets
    for i, wire in enumerate(board.wires):
        others = board.wires[:i] + board.wires[i + 1:]
        off = wire._replace(holes=[Hole(row, column + 1) for row, column in wire.holes])
        for wires in [others] if wire.holes[0].row in RAILS else [others, others + [off]]:
            assert replace(board, wires=wires).circuit(cut_rails=False).nets != nets, wire


@pytest.mark.parametrize(
    "breakage, words",
    [
        (put("LED4", Hole("f", 17), Hole("e", 16)), "only board/pins.h has the net D9 LED4.1"),
        (change("R2", lambda part: part._replace(value="220")), "R2 is not 1k"),
        (replug(Hole("top inner", 12), Hole("top outer", 12)), "the net D8 LED1.1 LED2.1 LED3.1"),
        (replug(Hole("top inner", 12), Hole("top inner", 34)), "the net LED1.1 LED2.1 LED3.1"),
        (replug(Hole("top inner", 12), Hole("top inner", 14)), "there is no hole top inner 14"),
        (replug(Hole("a", 20), Hole("b", 20)), "b20 takes 2 legs"),
        (replug(Hole("j", 41), Hole("h", 41)), "SW1 is in the way of the plug in h41"),
        (replug(Hole("f", 1), Hole("h", 1)), "LED10 is in the way of the plug in h1"),
        (put("R2", Hole("b", 19), Hole("b", 23)), "R2 is in the way of R1"),
        (put("LED11", Hole("j", 3), Hole("j", 4)), "LED10 is in the way of LED11"),
        (put("R1", Hole("b", 16), Hole("b", 18)), "R1's legs don't reach"),
        (put("LED1", Hole("h", 16), Hole("top inner", 17)), "LED1's legs don't reach"),
        (put("SW1", *(Hole(row, x) for row in "jf" for x in (41, 43))), "SW1's legs don't reach"),
        (put("LED9", Hole("a", 30), Hole("bottom inner", 29)), "LED9 is out of its place"),
        (put("SW9", *(Hole(row, x) for row in "eb" for x in (57, 59))), "SW9 is out of its place"),
    ],
)
def test_a_broken_breadboard(breakage: Breakage, words: str) -> None:
    board = built("buttons")
    breakage(board)
    assert words in faults(board, "buttons")


def test_a_keypad_wired_without_its_gap() -> None:
    board = built("keypad")
    replug(Hole(KEYPAD, 5), Hole(KEYPAD, 4))(board)
    assert "only board/pins.h has the net A3 SW1 SW4 SW7" in faults(board, "keypad")


def test_a_grid_that_is_even_but_not_square(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(kit, "LED_STRIPS", (16, 22, 28))
    assert "LED4 is out of its place" in faults(built("keypad"), "keypad")


def test_a_faulty_layout_is_not_drawn(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setattr(kit, "OHMS", 330)
    with pytest.raises(SystemExit, match="keypad: a row sinks 26 mA"):
        wiring_picture.main(tmp_path)
    assert not any(tmp_path.iterdir())


def test_the_uno_is_drawn_as_in_kicads_template() -> None:
    pads = layout.header_pads(layout.load(layout.UNO_TEMPLATE))
    real = [(pin, layout.point(pads[name])) for name, pin in layout.arduino_pins().items()]
    offset = dict(real)["A0"] - drawings.uno_pin("A0") / MM
    for pin in {pin for pin, _ in real}:
        drawn = drawings.uno_pin(pin) / MM + offset
        assert any(abs(drawn - place) < 0.01 for name, place in real if name == pin), pin


@each_form
def test_the_committed_picture_traces_to_the_pin_map(name: str) -> None:
    """From the file's own lines, so that a fault in the drawing can't hide behind a good layout."""
    board = built(name)
    places: dict[complex, Hole | str] = {}
    places |= {Hole(row, x).point(): Hole(row, x) for row in STRIP_ROWS | RAILS for x in COLUMNS}
    places |= {drawings.keypad_socket(n): Hole(KEYPAD, n) for n in range(1, 9)}
    places |= {drawings.uno_pin(pin): pin for pins in drawings.HEADERS.values() for pin in pins}

    def at(x: str, y: str) -> Hole | str:
        point = complex(float(x), float(y))
        return next(thing for place, thing in places.items() if abs(place - point) < 0.01)

    board.wires = []
    for path in ElementTree.parse(IMAGES / f"breadboard-{name}.svg").iterfind("{*}path"):
        if path.get("stroke-width") == str(wiring_picture.WIRE_WIDTH):
            numbers = re.findall(r"-?[\d.]+", path.attrib["d"])
            ends = at(*numbers[:2]), at(*numbers[-2:])
            pin = "".join(end for end in ends if isinstance(end, str))
            board.wires.append(Wire(pin, [end for end in ends if isinstance(end, Hole)]))
    assert faults(board, name) == ""


@each_form
def test_wires_of_20_cm_reach_with_some_to_spare(name: str) -> None:
    for wire in built(name).wires:
        start, *_, end = wiring_picture.route(wire)
        assert abs(end - start) < 150 * MM, wire


def test_the_committed_pictures_are_current_and_small_enough_for_the_page() -> None:
    committed = {file.name: file.read_text("utf-8") for file in IMAGES.glob("breadboard-*")}
    is_current = committed == wiring_picture.pictures(PINS)
    assert is_current, "run `make shield-pictures`"
    assert max(len(picture.encode()) for picture in committed.values()) < 70_000
