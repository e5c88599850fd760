// The column, the signs and the encoding, for a file that the reader needs help with.
import { element, elements, onClick } from "../../parts/dom";
import type { Choices } from "./judge";

export const AUTOMATIC: Choices = { column: "", cells: "", encoding: "" };

// A board lies in one column, in one for each of its rows, or in one for each cell.
const SPANS = [1, 3, 9];

/** No table of boards is wider. The menu and the rows leave the rest out, and the CSV has them. */
export const MOST_COLUMNS = 100;

export function columnName(names: string[], index: number): string {
    return names[index] || `Column ${index + 1}`;
}

function columnOptions(names: string[]): HTMLOptionElement[] {
    const count = Math.min(names.length, MOST_COLUMNS);
    return SPANS.flatMap((span) =>
        Array.from({ length: count - span + 1 }, (_, first) => {
            const value = span > 1 ? `${first + 1}-${first + span}` : `${first + 1}`;
            const ends = new Set([names[first], names[first + span - 1]].filter(Boolean));
            return new Option(ends.size ? `${value}: ${[...ends].join(" to ")}` : value, value);
        }),
    );
}

/** The reader may suggest what the menu lacks. */
function select(menu: HTMLSelectElement, value: string): void {
    if (![...menu.options].some((option) => option.value === value))
        menu.add(new Option(value, value));
    menu.value = value;
}

export class Controls {
    private readonly fold = element<HTMLDetailsElement>("#files-controls");
    private readonly column = element<HTMLSelectElement>("#files-column");
    private readonly signs = elements<HTMLInputElement>("#files-signs input");
    private readonly encoding = element<HTMLSelectElement>("#files-encoding");

    constructor(onChange: (choices: Choices) => void) {
        this.fold.addEventListener("input", () => onChange(this.choices()));
        onClick("#files-accept", () => {
            onChange(this.choices());
            element("#files-controls summary").focus();
        });
    }

    /** A likeliest choice is only filled in. It counts once the teacher has accepted it. */
    show(columns: string[], chosen: Choices, likeliest: Choices, isNeeded: boolean): void {
        this.column.replaceChildren(new Option("Automatic", ""), ...columnOptions(columns));
        select(this.column, chosen.column || likeliest.column);
        select(this.encoding, chosen.encoding || likeliest.encoding);
        // Signs that are being typed are left alone.
        if (!this.signs.some((box) => box === document.activeElement)) {
            const signs = (chosen.cells || likeliest.cells).split(",");
            for (const [i, box] of this.signs.entries()) box.value = signs[i] ?? "";
        }
        const { column, cells, encoding } = this.choices();
        element("#files-accept").hidden =
            column === chosen.column && cells === chosen.cells && encoding === chosen.encoding;
        this.fold.open ||= isNeeded;
    }

    close(): void {
        this.fold.open = false;
    }

    private choices(): Choices {
        const [x, o, empty] = this.signs.map(({ value }) => value.trim());
        return {
            column: this.column.value,
            cells: x || o || empty ? `${x || "X"},${o || "O"},${empty}` : "",
            encoding: this.encoding.value,
        };
    }
}
