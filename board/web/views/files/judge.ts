// The file reader's C, as the view uses it. files.c is the other side.
import { type Loaded, load } from "../../wasm/module";
import { CommandChip } from "./command_chip";

interface Calls {
    files_judge(index: number): number;
    files_find(name: string): number;
    files_cells_are_valid(cells: string): number;
    files_read(text: Uint8Array, judge: string, column: string, cells: string): void;
    files_next_command(index: number): number;
    files_set_reply(index: number, reply: string): void;
    files_verdicts(): void;
    files_record(index: number): number;
    files_words(): void;
    files_csv(): void;
}

export interface Problem {
    name: string;
    title: string;
    question: string;
    /** Who starts, as the command `first` takes it. */
    first: string;
}

/** As the PC programs' options of these names take them. An empty one is left to the reader. */
export interface Choices {
    column: string;
    cells: string;
    encoding: string;
}

export interface Reading {
    /** Unless this is empty, there are no records. */
    refusal: string;
    note: string;
    /** Some bytes were no text, so no name may be saved. */
    garbled: boolean;
    /** The ending for a file that `csv` fills. */
    ending: string;
    /** Another judge, whose input this seems to be. */
    other?: Problem;
    likeliest: Choices;
    columns: string[];
    labelColumn: number;
}

export interface Row {
    row: string;
    label: string;
    /** The user's own, where the board is or should be. */
    text: string;
    verdict: string;
    reason: string;
    /** As the PC programs print it. */
    word: string;
    /** `asIfXStarted` is for the large board, on which X always starts. */
    picture?: { board: string; cells: number[]; asIfXStarted: string };
    fields: string[];
}

// No cell has room for more, and laying out megabytes would freeze the page.
const LONGEST_FIELD = 1000;

function cutShort(field: string): string {
    return field.length > LONGEST_FIELD ? `${field.slice(0, LONGEST_FIELD)}…` : field;
}

export class Judge {
    readonly problems: Problem[] = [];
    private reads = 0;

    private constructor(private readonly c: Loaded<Calls>) {
        while (c.files_judge(this.problems.length)) {
            const [name = "", title = "", question = "", first = ""] = this.fields();
            this.problems.push({ name, title, question, first });
        }
    }

    static async load(): Promise<Judge> {
        return new Judge(await load<Calls>());
    }

    /** By any of its names. */
    find(name: string): Problem | undefined {
        return this.problems[this.c.files_find(name)];
    }

    understands(cells: string): boolean {
        return !cells || !!this.c.files_cells_are_valid(cells);
    }

    /** The calls below are about the last file that was read. */
    read(text: string, judge: string, choices: Choices): Reading {
        this.reads++;
        this.c.freeAll();
        this.c.files_read(new TextEncoder().encode(text), judge, choices.column, choices.cells);
        const [refusal = "", note = "", garbled, ending = "", other = "", ...rest] = this.fields();
        const [column = "", cells = "", encoding = "", labelColumn, ...columns] = rest;
        return {
            refusal,
            note,
            garbled: !!garbled,
            ending,
            other: this.find(other),
            likeliest: { column, cells, encoding },
            columns,
            labelColumn: Number(labelColumn),
        };
    }

    /** Must come before the results. It stops if another file is read meanwhile. */
    async runCommands(first = "x"): Promise<void> {
        const { reads } = this;
        let chip: CommandChip | undefined;
        let index = this.c.files_next_command(0);
        for (; index >= 0; index = this.c.files_next_command(index + 1)) {
            const [command = "", board] = this.fields();
            chip ??= await CommandChip.start(first);
            if (board) await chip.ask(board); // `why` alone is about it
            const reply = await chip.ask(command);
            if (reads !== this.reads) break;
            this.c.files_set_reply(index, reply);
        }
        await chip?.close();
    }

    /** Each record's `enum file_verdict`. */
    verdicts(): Uint8Array {
        this.c.files_verdicts();
        return this.c.takeBytes();
    }

    row(index: number): Row {
        const hasBoard = this.c.files_record(index);
        const [row = "", label = "", text = "", verdict = "", reason = "", ...rest] = this.fields();
        const [word = "", board = "", cells = "", asIfXStarted = "", ...fields] = rest;
        const picture = { board, cells: cells.split(",").map(Number), asIfXStarted };
        return { row, label, text, verdict, reason, word, fields, ...(hasBoard && { picture }) };
    }

    words(): string {
        this.c.files_words();
        return this.c.takeText();
    }

    /** Without a byte-order mark, Excel would garble every letter beyond ASCII. */
    csv(): string {
        this.c.files_csv();
        const text = this.c.takeText();
        return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
    }

    private fields(): string[] {
        return this.c.takeText().split("\0").slice(0, -1).map(cutShort);
    }
}
