"""What people build from is right: the zip, the wiring pictures and the table of pins."""

import re
from dataclasses import astuple
from pathlib import Path
from zipfile import ZipFile

import pytest

import check
import layout
from breadboard import Breadboard, lay_out
from circuit import required_circuit, wiring_faults
from pins import PINS_H, read_pins
from wiring_picture import draw

DOCS = PINS_H.parent.parent / "docs"
each_kind_of_led = pytest.mark.parametrize("bicolor", [False, True])


def zipped(output: Path, suffix: str) -> str:
    with ZipFile(output / "gerbers.zip") as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(suffix))
        return archive.read(name).decode()


def breadboard_faults(board: Breadboard, bicolor: bool) -> list[str]:
    required = required_circuit(read_pins(), bicolor=bicolor, reset_button=False)
    return wiring_faults(board.circuit(), required)


@pytest.mark.parametrize("suffix", [".gtl", ".gbl", ".gts", ".gbs", ".gto", ".gbo", ".gm1"])
def test_the_zip_holds_each_layer_whole(output: Path, suffix: str) -> None:
    layer = zipped(output, suffix)
    assert re.search(r"D0[13]\*", layer), "nothing is drawn"
    assert layer.endswith("M02*\n")


@pytest.mark.parametrize("suffix", [".gtl", ".gbl"])
def test_each_hole_is_drilled_through_a_pad(output: Path, suffix: str) -> None:
    def places(pattern: str, text: str, per_micrometre: float) -> set[tuple[int, ...]]:
        found = re.findall(pattern, text, re.MULTILINE)
        return {tuple(round(float(n) / per_micrometre) for n in place) for place in found}

    holes = places(r"^X([\d.]+)Y([\d.]+)$", zipped(output, ".drl"), 0.001)
    assert holes == places(r"^X(\d+)Y(\d+)D03", zipped(output, suffix), 1000)
    assert len(holes) >= len(layout.load(check.BOARD).GetPads())


@each_kind_of_led
def test_the_breadboard_follows_the_pin_map(bicolor: bool) -> None:
    assert breadboard_faults(lay_out(read_pins(), bicolor), bicolor) == []


@each_kind_of_led
def test_any_jumper_one_hole_off_is_noticed(bicolor: bool) -> None:
    for i, jumper in enumerate(lay_out(read_pins(), bicolor).jumpers):
        board = lay_out(read_pins(), bicolor)
        board.jumpers[i] = jumper._replace(end=jumper.end._replace(column=jumper.end.column + 1))
        assert breadboard_faults(board, bicolor), jumper


@each_kind_of_led
def test_no_hole_takes_two_wires(bicolor: bool) -> None:
    board = lay_out(read_pins(), bicolor)
    holes = [hole for part in board.parts for _, hole in part.legs]
    holes += [hole for jumper in board.jumpers for hole in (jumper.start, jumper.end)]
    holes += [lead.hole for lead in board.leads]
    assert len(holes) == len(set(holes))


@each_kind_of_led
def test_the_picture_in_the_docs_is_current(bicolor: bool) -> None:
    picture = DOCS / "images" / f"breadboard-{'bicolor' if bicolor else 'single'}.svg"
    assert picture.read_text("utf-8") == draw(read_pins(), bicolor), "run `make shield-pictures`"


def test_the_table_of_pins_in_the_docs_is_current() -> None:
    manual = (DOCS / "hardware.md").read_text("utf-8")
    rows = re.findall(r"\| ([AD]\d+) \| ([AD]\d+) \| ([AD]\d+) \|", manual)
    assert [list(row) for row in rows] == [g for g in astuple(read_pins()) if isinstance(g, list)]
