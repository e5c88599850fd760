"""Reads the board through KiCad's pcbnew module, and checks what depends on its geometry.

Points are complex numbers in millimetres, with y downwards as in KiCad. One multiplication then
turns a point, and none can mirror it.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import pcbnew

from circuit import Circuit, Part, nets_of, terminal
from eeschema import TEMPLATES

# The footprint Module:Arduino_UNO_R3 is a shield's mirror image. This template is a true shield.
UNO_TEMPLATE = TEMPLATES / "Arduino_Uno" / "Arduino_Uno.kicad_pcb"

# The Uno's tall parts, as the template draws them: top left and bottom right.
TALL_PARTS = {
    "USB socket": (93.65 + 56.185j, 109.525 + 67.615j),
    "power socket": (98.095 + 87.935j, 111.43 + 96.825j),
    "ICSP header": (162.357 + 68.25j, 167.437 + 75.87j),
}
SOLDER_MARGIN = 0.4
TOLERANCE = 0.01


def load(path: Path) -> pcbnew.BOARD:
    return pcbnew.LoadBoard(str(path))


def point(item: pcbnew.BOARD_ITEM) -> complex:
    return complex(*pcbnew.ToMM(item.GetPosition()))


def pad_name(pad: pcbnew.PAD) -> str:
    return terminal(pad.GetParent().GetReference(), pad.GetNumber())


def header_pads(board: pcbnew.BOARD) -> dict[str, pcbnew.PAD]:
    return {pad_name(pad): pad for pad in board.GetPads() if pad_name(pad).startswith("J")}


def arduino_pins() -> dict[str, str]:
    """Which Arduino pin each header pin meets. The template's nets read like /*11 and /~{RESET}."""
    names = {}
    uno = load(UNO_TEMPLATE)
    for header_pin, pad in header_pads(uno).items():
        if match := re.search(r"(A\d|GND|RESET)}?$|[/*}](\d+)$", pad.GetNetname()):
            names[header_pin] = match[1] or f"D{match[2]}"
    return names


def copper(board: pcbnew.BOARD) -> Circuit:
    """The nets of the pads. DRC proves that the tracks join just these."""
    parts = {
        part.GetReference(): Part(part.GetValue(), part.GetFPID().GetUniStringLibId())
        for part in board.GetFootprints()
    }
    nets = defaultdict(list)
    for pad in board.GetPads():
        if pad.GetNetname():
            nets[pad.GetNetname()].append(pad_name(pad))
    return Circuit("the copper", parts, nets_of(nets.values()))


def drc_report(board: pcbnew.BOARD, report: Path) -> str:
    # The call returns true whatever it finds, so only the report tells.
    pcbnew.WriteDRCReport(board, str(report), pcbnew.EDA_UNITS_MILLIMETRES, True)
    return report.read_text("utf-8")


def seat_on_uno(board: pcbnew.BOARD) -> Callable[[complex], complex]:
    """The turn and shift that lay the power header on the Uno's, as a function of a point."""
    uno = load(UNO_TEMPLATE)
    ours, theirs = header_pads(board), header_pads(uno)
    our_start, their_start = point(ours["J1.1"]), point(theirs["J1.1"])
    turn = (point(theirs["J1.8"]) - their_start) / (point(ours["J1.8"]) - our_start)
    return lambda where: their_start + (where - our_start) * turn / abs(turn)


def header_faults(board: pcbnew.BOARD) -> list[str]:
    uno = load(UNO_TEMPLATE)
    ours, theirs = header_pads(board), header_pads(uno)
    seat = seat_on_uno(board)
    return [
        f"{name} misses its socket on the Uno: the headers are moved or mirrored"
        for name, pad in sorted(theirs.items())
        if name not in ours or abs(seat(point(ours[name])) - point(pad)) > TOLERANCE
    ]


def joint_faults(board: pcbnew.BOARD) -> list[str]:
    seat = seat_on_uno(board)
    faults = []
    for pad in board.GetPads():
        if pad.GetAttribute() == pcbnew.PAD_ATTRIB_SMD:
            faults.append(f"{pad_name(pad)} is not through-hole")
        at = seat(point(pad))
        reach = max(pcbnew.ToMM(pad.GetSize())) / 2 + SOLDER_MARGIN
        for name, (low, high) in TALL_PARTS.items():
            across = max(low.real - at.real, 0, at.real - high.real)
            down = max(low.imag - at.imag, 0, at.imag - high.imag)
            if abs(complex(across, down)) < reach:
                faults.append(f"the joint of {pad_name(pad)} is over the Uno's {name}")
    return faults


def grid_faults(board: pcbnew.BOARD) -> list[str]:
    """LEDn and SWn sit in cell n of an even grid, and each lamp stands above its column."""
    centres = {}
    for part in board.GetFootprints():
        if pads := [point(pad) for pad in part.Pads()]:
            centres[part.GetReference()] = sum(pads) / len(pads)
    corner = centres["LED1"]
    right, down = abs(centres["LED2"] - corner), 1j * abs(centres["LED4"] - corner)
    places = {}
    for cell in range(9):
        for kind in ("LED", "SW"):
            places[f"{kind}{cell + 1}"] = centres[f"{kind}1"] + cell % 3 * right + cell // 3 * down
    for column in range(3):
        places[f"LED{10 + column}"] = corner + column * right - 1j * abs(centres["LED10"] - corner)
    return [
        f"{reference} is out of its place in the grid"
        for reference, place in places.items()
        if abs(centres[reference] - place) > TOLERANCE
    ]
