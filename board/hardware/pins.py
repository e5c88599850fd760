"""Reads board/pins.h, and names its pins as an Arduino prints them."""

import re
from dataclasses import dataclass
from pathlib import Path

PINS_H = Path(__file__).parent.parent / "pins.h"

# The Arduino pin at bit 0 of each port.
FIRST_PIN = {"B": ("D", 8), "C": ("A", 0), "D": ("D", 0)}


@dataclass(frozen=True)
class Pins:
    """Rows run top to bottom, and columns and lamps left to right."""

    led_rows: list[str]
    x_columns: list[str]
    o_columns: list[str]
    button_rows: list[str]
    button_columns: list[str]
    lamps: list[str]
    column_ohms: int
    lamp_ohms: int


def read_pins(header: Path = PINS_H) -> Pins:
    defines = dict(re.findall(r"^#define (\w+) +'?(\w+)", header.read_text("utf-8"), re.MULTILINE))

    def group(name: str) -> list[str]:
        letter, first = FIRST_PIN[defines[f"{name}_PORT"]]
        first += int(defines[f"{name}_BIT"])
        return [f"{letter}{first + i}" for i in range(int(defines["PINS_PER_GROUP"]))]

    return Pins(
        led_rows=group("LED_ROW"),
        x_columns=group("X_COLUMN"),
        o_columns=group("O_COLUMN"),
        button_rows=group("BUTTON_ROW"),
        button_columns=group("BUTTON_COLUMN"),
        lamps=group("LAMP"),
        column_ohms=int(defines["COLUMN_OHMS"]),
        lamp_ohms=int(defines["LAMP_OHMS"]),
    )
