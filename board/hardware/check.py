"""Checks that the shield is fit to order, and prints each fault.

KiCad's own ERC and DRC must be silent. The schematic must be the circuit of board/pins.h, and the
board and bom.csv must match the schematic. The headers must meet an Uno's, unmirrored; no joint may
touch the Uno's sockets; the cells must stand in reading order; and no pin may be overloaded.

Usage: python3 check.py FOLDER, where FOLDER holds what eeschema.py wrote.
"""

import csv
import re
import sys
from pathlib import Path
from typing import Any

import pcbnew
import sexpdata

import layout
from circuit import (
    Circuit, Part, current_faults, net_faults, nets_of, part_faults, plugged_in, required_circuit,
    terminal, wiring_faults,
)
from eeschema import CANARY, ERC_REPORT, NETLIST
from pins import Pins, read_pins

BOARD = Path(__file__).with_name("referee.kicad_pcb")
BOM = Path(__file__).with_name("bom.csv")


def children(expression: list[Any], *path: str) -> list[Any]:
    """The parts of an S-expression that lie at a path of keywords."""
    found = [expression]
    for keyword in map(sexpdata.Symbol, path):
        found = [c for parent in found for c in parent if isinstance(c, list) and c[0] == keyword]
    return found


def field(expression: list[Any], keyword: str) -> str:
    return "".join(child[1] for child in children(expression, keyword))


def read_netlist(path: Path) -> Circuit:
    netlist = sexpdata.loads(path.read_text("utf-8"))
    parts = {
        field(part, "ref"): Part(field(part, "value"), field(part, "footprint"))
        for part in children(netlist, "components", "comp")
    }
    nets = nets_of(
        [terminal(field(node, "ref"), field(node, "pin")) for node in children(net, "node")]
        for net in children(netlist, "nets", "net")
    )
    return Circuit("the schematic", parts, nets)


def report_faults(report: str) -> list[str]:
    """The entries of an ERC or DRC report. Warnings count too."""
    entries = re.findall(r"^\[.*(?:\n +\S.*)*", report, re.MULTILINE)
    return [entry for entry in entries if CANARY not in entry]


def bom_faults(path: Path, schematic: Circuit) -> list[str]:
    faults = []
    parts = {}
    for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
        references = row["References"].split()
        if row["Quantity"] != str(len(references)):
            faults.append(f"the quantity of {row['References']} is not {row['Quantity']}")
        for reference in references:
            if reference in parts:
                faults.append(f"{reference} is listed twice")
            parts[reference] = Part(row["Value"], row["Footprint"])
    return faults + part_faults(Circuit(path.name, parts, set()), schematic)


def find_faults(folder: Path, board: pcbnew.BOARD, bom: Path, pins: Pins) -> dict[str, list[str]]:
    """The faults that each check finds."""
    schematic, copper = read_netlist(folder / NETLIST), layout.copper(board)
    required = required_circuit(pins, bicolor=True, reset_button=True)
    return {
        "ERC": report_faults((folder / ERC_REPORT).read_text("utf-8")),
        "DRC": report_faults(layout.drc_report(board, folder / "drc.txt")),
        "pins": wiring_faults(plugged_in(schematic, layout.arduino_pins()), required),
        "copper": net_faults(schematic, copper) + part_faults(schematic, copper),
        "headers": layout.header_faults(board),
        "joints": layout.joint_faults(board),
        "grid": layout.grid_faults(board),
        "BOM": bom_faults(bom, schematic),
        "current": current_faults(pins),
    }


def main(folder: Path) -> None:
    try:
        checks = find_faults(folder, layout.load(BOARD), BOM, read_pins())
    except KeyError as missing:
        sys.exit(f"The checks need {missing}: put it back in {BOARD.name}, {BOM.name} or pins.h.")
    if lines := [f"{check}: {fault}" for check, faults in checks.items() for fault in faults]:
        sys.exit("\n".join(lines))
    print(f"The shield passes: {', '.join(checks)}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
