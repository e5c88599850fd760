// From a fault in the wiring to its cure.
import * as pins from "../../parts/pins";

const SIDE = pins.PINS_PER_GROUP;
export const CELLS = Array.from({ length: SIDE * SIDE }, (_, i) => i + 1);
export const LAMPS = ["IMPOSSIBLE", "IN PLAY", "FINAL"];

const ROW_NAMES = ["top", "middle", "bottom"];
const COLUMN_NAMES = ["left", "middle", "right"];

const rowOf = (cell: number): number => Math.floor((cell - 1) / SIDE);
const columnOf = (cell: number): number => (cell - 1) % SIDE;

/** The name that an Arduino prints beside the pin. */
function pinName({ port, bit }: pins.Group, index: number): string {
    return port === "C" ? `A${bit + index}` : `D${bit + index + (port === "B" ? 8 : 0)}`;
}

interface Cures {
    all: string;
    row(name: string, row: number): string;
    column(name: string, column: number): string;
    cell(cell: number): string;
}

/** A whole row or column that fails has one cause, its wire. Any other cell has its own. */
function diagnose(failed: number[], cures: Cures): string[] {
    if (failed.length === CELLS.length) return [cures.all];
    const whole = (lineOf: (cell: number) => number, line: number): boolean =>
        failed.filter((cell) => lineOf(cell) === line).length === SIDE;
    const alone = failed.filter(
        (cell) => !whole(rowOf, rowOf(cell)) && !whole(columnOf, columnOf(cell)),
    );
    return [
        ...ROW_NAMES.flatMap((name, i) => (whole(rowOf, i) ? cures.row(name, i) : [])),
        ...COLUMN_NAMES.flatMap((name, i) => (whole(columnOf, i) ? cures.column(name, i) : [])),
        ...alone.map(cures.cell),
    ];
}

export function curesForDarkCells(cells: number[], bicolor: boolean): string[] {
    const anodes = (column: number): string =>
        bicolor
            ? `${pinName(pins.X_COLUMNS, column)} (red) or ${pinName(pins.O_COLUMNS, column)} (green)`
            : pinName(pins.X_COLUMNS, column);
    return diagnose(cells, {
        all: bicolor
            ? "No cell lights: the LEDs may have a common anode. They need a common cathode."
            : "No cell lights: every LED may be reversed. The long leg goes towards the resistor.",
        row: (name, row) =>
            `The ${name} row is dark: check its wire to ${pinName(pins.LED_ROWS, row)}.`,
        column: (name, column) =>
            `The ${name} column is dark: check its resistor, and its wire to ${anodes(column)}.`,
        cell: (cell) =>
            `Cell ${cell} is dark: its LED is reversed or loose. It must join ` +
            `${anodes(columnOf(cell))}, through the resistor, to ${pinName(pins.LED_ROWS, rowOf(cell))}.`,
    });
}

/** Lamps count from 1. */
export function curesForDarkLamps(lamps: number[]): string[] {
    if (lamps.length === LAMPS.length)
        return ["No lamp lights: check their wire to GND, and that they aren't reversed."];
    return lamps.map(
        (lamp) =>
            `${LAMPS[lamp - 1]} is dark: turn it, so that its long leg goes towards ` +
            `${pinName(pins.LAMPS, lamp - 1)}, and check its resistor and GND.`,
    );
}

export function curesForSilentButtons(buttons: number[]): string[] {
    const rowPin = (row: number): string => pinName(pins.BUTTON_ROWS, row);
    const columnPin = (column: number): string => pinName(pins.BUTTON_COLUMNS, column);
    return diagnose(buttons, {
        all:
            `No button answers: the rows go to ${rowPin(0)} to ${rowPin(SIDE - 1)}, and the columns ` +
            `to ${columnPin(0)} to ${columnPin(SIDE - 1)}. A keypad's wires may be in another order.`,
        row: (name, row) => `The ${name} row does nothing: check its wire to ${rowPin(row)}.`,
        column: (name, column) =>
            `The ${name} column does nothing: check its wire to ${columnPin(column)}.`,
        cell: (cell) =>
            `Button ${cell} does nothing: a leg is not seated, or it is turned by a quarter. ` +
            `Pressed, it must join ${rowPin(rowOf(cell))} to ${columnPin(columnOf(cell))}.`,
    });
}

/** `heard` is what the board took buttons 1 to 9 for. An order that no wiring gives has no cure. */
export function curesForCrossedWires(heard: number[]): string[] {
    const wires = [
        ...ROW_NAMES.map((name, i) => ({
            name: `${name} row`,
            pin: pinName(pins.BUTTON_ROWS, i),
            buttons: CELLS.filter((cell) => rowOf(cell) === i),
        })),
        ...COLUMN_NAMES.map((name, i) => ({
            name: `${name} column`,
            pin: pinName(pins.BUTTON_COLUMNS, i),
            buttons: CELLS.filter((cell) => columnOf(cell) === i),
        })),
    ];
    const moves: string[] = [];
    for (const { name, pin, buttons } of wires) {
        const actual = wires.find((wire) =>
            buttons.every((button) => wire.buttons.includes(heard[button - 1] ?? 0)),
        );
        if (!actual) return [];
        if (actual.pin !== pin) moves.push(`the ${name}'s from ${actual.pin} to ${pin}`);
    }
    if (!moves.length) return [];
    return [`If you pressed them from 1 to 9, wires are swapped. Move ${moves.join(", and ")}.`];
}

/**
 * Takes every press so far. The ticks must come in rising order, or else there is always a cure.
 * Swapped wires are told from the last nine presses, since a stray one may have come before.
 */
export function curesForWrongOrder(presses: number[]): string[] {
    const ticks = [...new Set(presses)];
    if (ticks.every((button, i) => button > (ticks[i - 1] ?? 0))) return [];
    const last = presses.filter((button, i) => button !== presses[i - 1]).slice(-CELLS.length);
    const [swap] = [last, ticks]
        .filter((order) => new Set(order).size === CELLS.length)
        .flatMap(curesForCrossedWires);
    return [
        swap ??
            `The buttons answered in the order ${ticks.join(", ")}. If you pressed them from 1 to 9, ` +
                "check the wires of those that are out of place. If not, press Test again.",
    ];
}

export interface Fault {
    symptom: string;
    cause: string;
    cure: string;
}

/** The hardware guide's tables of faults, each with its heading, as plain text. */
export function faultsIn(guide: string): { heading: string; faults: Fault[] }[] {
    const section = guide.split(/^## /m).find((text) => text.startsWith("From symptom to cause"));
    const plain = (section ?? "").replace(/\[(.*?)\]\(.*?\)/g, "$1").replace(/[`*]/g, "");
    const [, ...tables] = plain.split(/^### /m);
    return tables.map((table) => ({
        heading: table.slice(0, table.indexOf("\n")),
        faults: [...table.matchAll(/^\| (?!Symptom|---)(.+) \| (.+) \| (.+) \|$/gm)].map(
            ([, symptom = "", cause = "", cure = ""]) => ({ symptom, cause, cure }),
        ),
    }));
}
