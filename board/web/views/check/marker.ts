// The grader's C, as the view uses it. check.c is the other side.
import { type Loaded, load } from "../../wasm/module";

interface Calls {
    check_problems(): void;
    check_find(name: string): number;
    check_choose(index: number, quick: boolean): number;
    check_input(): void;
    check_wrappers(): void;
    check_mark(output: Uint8Array): void;
}

const PROBLEM = ["name", "title", "question", "words", "kind", "first", "input", "output"] as const;
const WRAPPER = ["language", "file", "text"] as const;
const ADVICE = ["fault", "cause", "extras"] as const;
// biome-ignore format: one list
const MISTAKE = ["state", "wrong", "boards", "board", "cells", "expected", "said", "reason", "input"] as const;

type Fields<Names extends readonly string[]> = Record<Names[number], string>;

/** Its input and output are a sample. */
export type Problem = Fields<typeof PROBLEM>;
export type Wrapper = Fields<typeof WRAPPER>;
/** The wrong answers about one state, with the simplest of their boards. */
export type Mistake = Fields<typeof MISTAKE>;

/** With a fault, the output could not be marked. */
export type Marks = Fields<typeof ADVICE> & { mistakes: Mistake[] };

function named<Names extends readonly string[]>(names: Names, record: string): Fields<Names> {
    const entries = record.split("\t").map((field, i) => [names[i], field]);
    return Object.fromEntries(entries) as Fields<Names>;
}

export class Marker {
    readonly problems: Problem[];

    private constructor(private readonly c: Loaded<Calls>) {
        c.check_problems();
        this.problems = this.records().map((record) => named(PROBLEM, record));
    }

    static async load(): Promise<Marker> {
        return new Marker(await load<Calls>());
    }

    /** By any of its names. */
    find(name: string): Problem | undefined {
        return this.problems[this.c.check_find(name)];
    }

    /** The calls below are about this choice. Gives the number of boards. */
    choose(problem: Problem, quick: boolean): number {
        return this.c.check_choose(this.problems.indexOf(problem), quick);
    }

    input(): string {
        this.c.check_input();
        return this.c.takeText();
    }

    wrappers(): Wrapper[] {
        this.c.check_wrappers();
        return this.records().map((record) => named(WRAPPER, record));
    }

    mark(output: string): Marks {
        this.c.check_mark(new TextEncoder().encode(output));
        const [advice = "", ...mistakes] = this.records();
        return { ...named(ADVICE, advice), mistakes: mistakes.map((one) => named(MISTAKE, one)) };
    }

    private records(): string[] {
        return this.c.takeText().split("\f").slice(0, -1);
    }
}
