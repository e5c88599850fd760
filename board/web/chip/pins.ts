// The wiring, read from board/pins.h.
import header from "../../pins.h";

/** Three neighbouring pins of one port. */
export interface Group {
    port: string;
    bit: number;
}

function defined(name: string): string {
    const value = header.match(new RegExp(`^#define ${name} +'?(\\w+)`, "m"))?.[1];
    if (value === undefined) throw new Error(`board/pins.h does not define ${name}.`);
    return value;
}

function group(name: string): Group {
    return { port: defined(`${name}_PORT`), bit: Number(defined(`${name}_BIT`)) };
}

export const CLOCK_HZ = Number(defined("BOARD_CLOCK_HZ"));
export const PINS_PER_GROUP = Number(defined("PINS_PER_GROUP"));
export const LED_ROWS = group("LED_ROW");
export const X_COLUMNS = group("X_COLUMN");
export const O_COLUMNS = group("O_COLUMN");
export const BUTTON_ROWS = group("BUTTON_ROW");
export const BUTTON_COLUMNS = group("BUTTON_COLUMN");
export const LAMPS = group("LAMP");
