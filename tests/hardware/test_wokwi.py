"""The Wokwi project is whole, and the wires of its own file trace to the pin map."""

import json
import os
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import pytest

import kit
import wokwi
from circuit import Circuit, nets_of, required_circuit, resistor, wiring_faults
from pins import Pins, read_pins

PINS = read_pins()
PROJECT = Path(os.environ["WOKWI_PROJECT"])
FIRMWARE = Path(os.environ["WOKWI_FIRMWARE"])


def zipped(name: str) -> bytes:
    with ZipFile(PROJECT) as archive:
        return archive.read(name)


def terminals(kind: str, name: str) -> dict[str, list[str]]:
    """What each pin that Wokwi knows is joined to inside its part."""
    return {
        "wokwi-arduino-uno": {str(n): [f"D{n}"] for n in range(14)}
        | {f"A{n}": [f"A{n}"] for n in range(6)} | {"GND.1": ["GND"]},
        "wokwi-membrane-keypad":
            {f"R{i + 1}": [f"SW{3 * i + n}" for n in (1, 2, 3)] for i in range(3)}
            | {f"C{i + 1}": [f"SW{i + n}" for n in (1, 4, 7)] for i in range(3)},
        "wokwi-led": {"C": [f"{name}.1"], "A": [f"{name}.2"]},
        "wokwi-resistor": {"1": [name], "2": [name]},
    }[kind]


def faults(diagram: dict[str, Any], pins: Pins) -> list[str]:
    inside = {
        f"{part['id']}:{pin}": joined
        for part in diagram["parts"] for pin, joined in terminals(part["type"], part["id"]).items()
    }
    nodes: list[set[str]] = []
    for start, end, *_ in diagram["connections"]:
        touched = [node for node in nodes if node & {start, end}]
        nodes = [node for node in nodes if node not in touched] + [{start, end}.union(*touched)]
    nets = nets_of([name for end in node for name in inside[end]] for node in nodes)
    values = {
        part["id"]: resistor(int(part["attrs"]["value"]))
        for part in diagram["parts"] if part["type"] == "wokwi-resistor"
    }
    pins = replace(pins, column_ohms=kit.OHMS, lamp_ohms=kit.OHMS)
    required = required_circuit(pins, bicolor=False, reset_button=False)
    return wiring_faults(Circuit("diagram.json", values, nets), required)


def test_the_diagram_traces_to_the_pin_map() -> None:
    assert faults(json.loads(zipped("diagram.json")), PINS) == []


def test_any_wire_left_out_is_noticed() -> None:
    diagram = json.loads(zipped("diagram.json"))
    wires = diagram["connections"]
    for i, wire in enumerate(wires):
        assert faults(diagram | {"connections": wires[:i] + wires[i + 1:]}, PINS), wire


def test_it_follows_a_moved_group() -> None:
    moved = replace(PINS, x_columns=PINS.o_columns, o_columns=PINS.x_columns)
    assert faults(json.loads(zipped("diagram.json")), moved)
    assert faults(wokwi.diagram(moved), moved) == []


def test_the_cells_stand_in_reading_order() -> None:
    parts = json.loads(zipped("diagram.json"))["parts"]
    places = {part["id"]: (part["top"], part["left"]) for part in parts}
    cells = [places[f"LED{cell}"] for cell in range(1, 10)]
    assert cells == sorted(cells)
    assert len({top for top, _ in cells}) == len({left for _, left in cells}) == 3


def test_the_settings_name_the_firmware_inside() -> None:
    settings = tomllib.loads(zipped("wokwi.toml").decode())
    assert zipped(settings["wokwi"]["firmware"]) == FIRMWARE.read_bytes()


@pytest.mark.parametrize("seed", ["1", "2"])
def test_another_run_gives_the_same_bytes(tmp_path: Path, seed: str) -> None:
    """The seed sets the order in which Python goes through a set."""
    again = tmp_path / "again.zip"
    command = [sys.executable, "-B", wokwi.__file__, str(FIRMWARE), str(again)]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert again.read_bytes() == PROJECT.read_bytes()
