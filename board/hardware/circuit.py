"""Circuits as parts and nets, and the one that board/pins.h asks for.

LEDn and SWn belong to cell n, and LED10 to LED12 are the lamps. R1 to R3 feed the X columns, R4 to
R6 the O columns, and R7 to R9 ground the lamps. SW10 is the shield's reset button.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pins import Pins

# The terminals that are joined: legs such as "LED1.2", and Arduino pins such as "D8".
Net = frozenset[str]

# Pad numbers, as in KiCad's libraries.
RED_ANODE, COMMON_CATHODE, GREEN_ANODE = 1, 2, 3
CATHODE, ANODE = 1, 2

# For the current calculation in docs/hardware.md.
PIN_OHMS = 25
PIN_LIMIT_MILLIAMPS = 20
HIGHEST_SUPPLY_VOLTS = 5.25
# The lowest in the GB-413 series' data sheet, for red to yellowish green at 20 mA. Blue and white
# are over 3 V. Colours can be mixed, as one row is lit at a time and no LED shares its resistor.
LOWEST_LED_VOLTS = 1.7
RESISTOR_TOLERANCE = 0.05


@dataclass(frozen=True)
class Part:
    value: str
    footprint: str = ""


@dataclass(frozen=True)
class Circuit:
    name: str
    parts: dict[str, Part]
    nets: set[Net]


def terminal(reference: str, pad: int | str) -> str:
    """A resistor or a button works either way round, so its two ends share one name."""
    return reference if re.fullmatch(r"(R|SW)\d+", reference) else f"{reference}.{pad}"


def nets_of(groups: Iterable[Iterable[str]]) -> set[Net]:
    """A terminal that is joined to nothing makes no net."""
    return {net for group in groups if len(net := frozenset(group)) > 1}


def resistor(ohms: int) -> Part:
    return Part(f"{ohms / 1000:g}k" if ohms >= 1000 else str(ohms))


def required_circuit(pins: Pins, *, bicolor: bool, reset_button: bool) -> Circuit:
    """Its parts are just the resistors, because board/pins.h fixes no other value."""
    cathode = COMMON_CATHODE if bicolor else CATHODE
    sides = [(1, pins.x_columns, RED_ANODE if bicolor else ANODE)]
    if bicolor:
        sides.append((4, pins.o_columns, GREEN_ANODE))
    parts = {}
    nets = []
    ground = ["GND"]
    for i in range(3):
        row, column = range(3 * i + 1, 3 * i + 4), range(i + 1, 10, 3)
        nets.append([pins.led_rows[i], *(f"LED{cell}.{cathode}" for cell in row)])
        nets.append([pins.button_rows[i], *(f"SW{cell}" for cell in row)])
        nets.append([pins.button_columns[i], *(f"SW{cell}" for cell in column)])
        for first, column_pins, anode in sides:
            feed = f"R{first + i}"
            parts[feed] = resistor(pins.column_ohms)
            nets += [[column_pins[i], feed], [feed, *(f"LED{cell}.{anode}" for cell in column)]]
        lamp, drain = f"LED{10 + i}", f"R{7 + i}"
        parts[drain] = resistor(pins.lamp_ohms)
        nets += [[pins.lamps[i], f"{lamp}.{ANODE}"], [f"{lamp}.{CATHODE}", drain]]
        ground.append(drain)
    if reset_button:
        nets.append(["RESET", "SW10"])
        ground.append("SW10")
    return Circuit("board/pins.h", parts, nets_of([*nets, ground]))


def plugged_in(circuit: Circuit, arduino_pins: Mapping[str, str]) -> Circuit:
    """The circuit with each header pin named after the Arduino pin that it meets."""
    nets = nets_of([arduino_pins.get(end, end) for end in net] for net in circuit.nets)
    return Circuit(circuit.name, circuit.parts, nets)


def net_faults(one: Circuit, other: Circuit) -> list[str]:
    return sorted(
        f"only {a.name} has the net {' '.join(sorted(net))}"
        for a, b in ((one, other), (other, one))
        for net in a.nets - b.nets
    )


def part_faults(one: Circuit, other: Circuit) -> list[str]:
    def describe(circuit: Circuit, reference: str) -> str:
        part = circuit.parts.get(reference)
        return f"{part.value} ({part.footprint})" if part else "missing"

    return [
        f"{reference} is {describe(one, reference)} in {one.name}"
        f" but {describe(other, reference)} in {other.name}"
        for reference in sorted(one.parts.keys() | other.parts.keys())
        if one.parts.get(reference) != other.parts.get(reference)
    ]


def wiring_faults(circuit: Circuit, required: Circuit) -> list[str]:
    return net_faults(circuit, required) + [
        f"{reference} is not {part.value} in {circuit.name}, as {required.name} asks"
        for reference, part in required.parts.items()
        if circuit.parts.get(reference, Part("")).value != part.value
    ]


def led_milliamps(supply_volts: float, led_volts: float, ohms: float) -> float:
    """With its whole row lit, so that the row's pin carries three such currents."""
    return 1000 * (supply_volts - led_volts) / (ohms + PIN_OHMS + 3 * PIN_OHMS)


def current_faults(pins: Pins) -> list[str]:
    """The busiest pin is a row with its three LEDs lit."""
    ohms = pins.column_ohms * (1 - RESISTOR_TOLERANCE)
    milliamps = 3 * led_milliamps(HIGHEST_SUPPLY_VOLTS, LOWEST_LED_VOLTS, ohms)
    if milliamps <= PIN_LIMIT_MILLIAMPS:
        return []
    return [f"a row sinks {milliamps:.0f} mA, over {PIN_LIMIT_MILLIAMPS}; raise COLUMN_OHMS"]
