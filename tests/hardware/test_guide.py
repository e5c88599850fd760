"""The holes, counts, pins and currents in docs/hardware.md are those of the design."""

import re
from collections import Counter
from dataclasses import astuple

import kit
from breadboard import Breadboard
from circuit import led_milliamps
from pins import PINS_H, read_pins

PINS = read_pins()
GUIDE = (PINS_H.parent.parent / "docs" / "hardware.md").read_text("utf-8")
STEPS = kit.steps(PINS, kit.FORMS["keypad"])


def told_after(heading: str) -> list[tuple[str, ...]]:
    """Each thing that a step adds, and its two ends."""
    step = GUIDE.partition(heading)[2].partition("You see")[0]
    kinds = {"LED": "LED", "Resistor": "R", "Button": "SW", "Wire": "wire"}
    return sorted(
        (kinds[kind], *ends)
        for kind, item in re.findall(rf"- [\w ,]*?({'|'.join(kinds)})([^-]*)", step)
        for ends in re.findall(r"`(.+?) → (.+?)`", item)
    )


def things_in(board: Breadboard) -> list[tuple[str, ...]]:
    parts = [(part.kind(), part.legs[0][1], part.legs[-1][1]) for part in board.parts]
    wires = [("wire", *[wire.pin, *wire.holes][-2:]) for wire in board.wires]
    return sorted(tuple(map(str, thing)) for thing in [*parts, *wires])


def test_each_step_names_the_holes_of_its_parts_and_wires() -> None:
    for number, (name, added) in enumerate(STEPS.items(), 1):
        assert told_after(f"\n{number}. **{name}.**") == things_in(added), name
    assert told_after("### With nine buttons") == things_in(kit.buttons(PINS))


def test_each_step_ends_with_its_leds_able_to_light() -> None:
    board = Breadboard()
    for name, cells in [("One LED", 1), ("One row", 3), ("The grid", 9)]:
        board += STEPS[name]
        nets = board.circuit(cut_rails=True).nets
        for cell in range(cells):
            row, column = divmod(cell, 3)
            led, feed = f"LED{cell + 1}", f"R{column + 1}"
            path = [{PINS.x_columns[column], feed}, {feed, f"{led}.2"}]
            for link in [*path, {f"{led}.1", PINS.led_rows[row]}]:
                assert any(link <= net for net in nets), (name, link)


def test_the_parts_list() -> None:
    rows = re.findall(r"^\| (.+) \| (\d+) \| (\d+) \| (\d+) \|$", GUIDE, re.MULTILINE)
    for column, form in enumerate(kit.FORMS.values(), 1):
        board = kit.lay_out(PINS, form)
        names = {"Red/green": "Red/green LED", "1k": "Resistor", "Button": "Button"}
        needed = Counter(names.get(part.value, "Plain LED") for part in board.parts)
        wires = {1: "Wire to the Uno", 2: "Wire between holes"}
        needed.update(wires[len(wire.holes)] for wire in board.wires)
        needed.update({"Uno": 1, "Breadboard": 1, "Membrane keypad": int(form.keypad)})
        assert Counter({row[0].partition(",")[0]: int(row[column]) for row in rows}) == needed


def test_the_table_of_pins() -> None:
    rows = re.findall(r"\| ([AD]\d+) \| ([AD]\d+) \| ([AD]\d+) \|", GUIDE)
    assert [list(row) for row in rows] == [g for g in astuple(PINS) if isinstance(g, list)]


def test_the_current_of_each_resistor() -> None:
    rows = re.findall(r"([\d.]+) V \| ([\d.]+) V \| ([\d.]+) Ω \| (\S+) mA \| (\S+) mA", GUIDE)
    assert rows
    for *circuit, each, row in rows:
        milliamps = led_milliamps(*map(float, circuit))
        assert (f"{milliamps:.1f}", f"{3 * milliamps:.1f}") == (each, row)
