"""The shield passes every check, and each check fails on a copy that is broken in its way."""

import shutil
from collections.abc import Callable
from pathlib import Path

import pcbnew
import pytest

import check
import eeschema
import layout
from pins import PINS_H, read_pins

Breakage = Callable[[pcbnew.BOARD], None]


def faults(
    output: Path, board: pcbnew.BOARD = None, bom: Path = check.BOM, pins_h: Path = PINS_H
) -> dict[str, str]:
    """What each failing check says."""
    found = check.find_faults(output, board or layout.load(check.BOARD), bom, read_pins(pins_h))
    return {name: "\n".join(lines) for name, lines in found.items() if lines}


def edited(original: Path, folder: Path, old: str, new: str) -> Path:
    text = original.read_text("utf-8")
    assert old in text
    copy = folder / original.name
    copy.write_text(text.replace(old, new, 1), "utf-8")
    return copy


def tracks(board: pcbnew.BOARD, net: str) -> list[pcbnew.PCB_TRACK]:
    return [track for track in board.GetTracks() if track.GetNetname() == net]


def cut_a_net(board: pcbnew.BOARD) -> None:
    for track in tracks(board, "/BUTTON_ROW_2"):
        board.RemoveNative(track)  # Plain Remove corrupts the types of KiCad 6's Python module.


def widen_tracks(millimetres: float) -> Breakage:
    def breakage(board: pcbnew.BOARD) -> None:
        for track in tracks(board, "/BUTTON_ROW_2"):
            track.SetWidth(pcbnew.FromMM(millimetres))

    return breakage


def swap_colours(board: pcbnew.BOARD) -> None:
    led = board.FindFootprintByReference("LED5")
    red, green = led.FindPadByNumber("1"), led.FindPadByNumber("3")
    red.SetNumber("3")
    green.SetNumber("1")


def change_a_value(board: pcbnew.BOARD) -> None:
    board.FindFootprintByReference("R2").SetValue("220")


def move(reference: str, right: float, down: float) -> Breakage:
    def breakage(board: pcbnew.BOARD) -> None:
        board.FindFootprintByReference(reference).Move(pcbnew.wxPointMM(right, down))

    return breakage


def use_a_surface_pad(board: pcbnew.BOARD) -> None:
    board.FindFootprintByReference("R1").Pads()[0].SetAttribute(pcbnew.PAD_ATTRIB_SMD)


def test_the_shield_passes(output: Path) -> None:
    assert faults(output) == {}


@pytest.mark.parametrize(
    "breakage, name, words",
    [
        (cut_a_net, "DRC", "[unconnected_items]"),
        (widen_tracks(4), "DRC", "[clearance]"),
        (widen_tracks(0.25), "DRC", "[track_width]"),  # Only the project's own rules forbid it.
        (swap_colours, "copper", "only the copper has the net LED2.1 LED5.3 LED8.1 R2"),
        (change_a_value, "copper", "R2 is 470"),
        (move("J4", 0, -1.524), "headers", "J4.1 misses"),  # The Uno's odd gap, closed.
        (move("LED12", 0, -3), "joints", "LED12.1 is over the Uno's USB socket"),
        (move("LED10", 0, -1), "joints", "LED10.1 is over the Uno's power socket"),
        (move("SW8", 0, 2), "joints", "SW8 is over the Uno's ICSP header"),
        (use_a_surface_pad, "joints", "R1 is not through-hole"),
        (move("SW6", 0.5, 0), "grid", "SW6 is out of its place"),
        (move("LED11", 0, 60), "grid", "LED11 is out of its place"),
    ],
)
def test_a_broken_board(output: Path, breakage: Breakage, name: str, words: str) -> None:
    board = layout.load(check.BOARD)
    breakage(board)
    assert words in faults(output, board)[name]


def test_a_mirrored_board_passes_drc_but_not_the_header_check(output: Path) -> None:
    board = layout.load(check.BOARD)
    for item in [*board.GetFootprints(), *board.GetTracks(), *board.GetDrawings()]:
        item.Flip(pcbnew.wxPointMM(150, 100), True)
    found = faults(output, board)
    assert "DRC" not in found
    assert "J2.1 misses its socket" in found["headers"]


def test_a_broken_schematic(output: Path) -> None:
    project = output / "project"
    shutil.copytree(check.BOARD.parent, project)
    schematic = edited(project / "referee.kicad_sch", project, '"LED_ROW_2"', '"LED_ROW_TWO"')
    eeschema.main(schematic, output)
    found = faults(output)
    assert found.keys() == {"ERC", "pins", "copper"}
    assert "LED_ROW_TWO" in found["ERC"]
    assert "only board/pins.h has the net D9 LED4.2 LED5.2 LED6.2" in found["pins"]


@pytest.mark.parametrize(
    "old, new, name, words",
    [
        ("X_COLUMN_BIT  2", "X_COLUMN_BIT  1", "pins", "only board/pins.h has the net D1 R1"),
        ("LAMP_PORT 'B'", "LAMP_PORT 'C'", "pins", "only the schematic has the net D11 LED10.2"),
        ("LAMP_OHMS   1000", "LAMP_OHMS   2200", "pins", "R7 is not 2.2k"),
        ("COLUMN_OHMS 470", "COLUMN_OHMS 220", "current", "a row sinks 34 mA"),
    ],
)
def test_a_changed_pin_map(output: Path, old: str, new: str, name: str, words: str) -> None:
    assert words in faults(output, pins_h=edited(PINS_H, output, old, new))[name]


@pytest.mark.parametrize(
    "old, new, words",
    [
        ("R7 R8 R9,3", "R7 R8 R9,2", "the quantity of R7 R8 R9 is not 2"),
        ("R7 R8 R9,3", "R7 R8,2", "R9 is missing in bom.csv"),
        ("R7 R8 R9,3", "R7 R8 R9 R10,4", "but missing in the schematic"),
        ("R7 R8 R9,3", "R7 R8 R9 R9,4", "R9 is listed twice"),
        (",470,", ",220,", "R1 is 220"),
        ("LED_D3.0mm", "LED_D5.0mm", "LED10 is Red (LED_THT:LED_D5.0mm) in bom.csv"),
    ],
)
def test_a_broken_bill_of_materials(output: Path, old: str, new: str, words: str) -> None:
    found = faults(output, bom=edited(check.BOM, output, old, new))
    assert found.keys() == {"BOM"}
    assert words in found["BOM"]


def test_a_fault_stops_the_export(output: Path) -> None:
    edited(output / eeschema.NETLIST, output, '(value "470")', '(value "47")')
    with pytest.raises(SystemExit, match="pins: R1 is not 470 in the schematic"):
        check.main(output)
