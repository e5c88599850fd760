// Reading docs/lessons, for the tests of its keys and for printing its handouts.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** Each handout's name in docs/lessons and in the address, and its PDF in docs/handouts. */
export const HANDOUTS = {
    "1-worksheet": "worksheet.pdf",
    "2-worksheet": "worksheet-2.pdf",
    "3-worksheet": "worksheet-3.pdf",
    "4-worksheet": "worksheet-4.pdf",
    "5-worksheet": "worksheet-5.pdf",
    "button-card": "button-card.pdf",
};

export class Sheet {
    readonly text: string;

    constructor(private readonly name: string) {
        this.text = readFileSync(`docs/lessons/${name}.md`, "utf8");
    }

    /** A PDF carries this in its title, which tells whether it is stale. */
    get edition(): string {
        return `edition ${createHash("sha256").update(this.text).digest("hex").slice(0, 8)}`;
    }

    /** The pattern's groups. Line breaks count as spaces. */
    claim(pattern: RegExp): string[] {
        const found = pattern.exec(this.text.replace(/\s+/g, " "));
        assert(found, `${this.name}.md no longer has ${pattern}.`);
        return found.slice(1);
    }

    /** The rows of the table whose head starts so. A board in a cell comes as nine characters. */
    table(head: string): string[][] {
        const table = this.text.split("\n\n").find((block) => block.startsWith(`| ${head} |`));
        assert(table, `${this.name}.md has no table "${head}".`);
        const plain = (cell: string): string =>
            cell.trim().replace(/^`(...) (...) (...)`$/, "$1$2$3");
        const [, , ...rows] = table.trim().split("\n");
        assert(rows.length);
        return rows.map((row) => row.split("|").slice(1, -1).map(plain));
    }

    /** The last column of a table, as numbers. */
    figures(head: string): number[] {
        return this.table(head).map((row) => number(row.at(-1)));
    }

    /** The boards of the `boards` blocks, and the root of a `tree`, by caption. */
    get boards(): Record<string, string> {
        const blocks = [...this.text.matchAll(/```(?:boards|tree)\n(.*?)```/gs)].map(
            ([, block = ""]) => block.split("\n").map((line) => line.trim().split(/ {3,}/)),
        );
        return Object.fromEntries(
            blocks.flatMap(([captions = [], ...rows]) =>
                captions.map((caption, i) => [
                    caption,
                    rows
                        .slice(0, 3)
                        .map((row) => row[i]?.replaceAll(" ", ""))
                        .join(""),
                ]),
            ),
        );
    }

    programs(language: string): string[] {
        const blocks = this.text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"));
        return [...blocks].map(([, code = ""]) => code);
    }
}

export function number(text: string | undefined): number {
    return Number(text?.replaceAll(",", ""));
}
