// The answers as a judge wants them, and the table for a spreadsheet.
import { type Judge, type Outcome, type Row, wordOf } from "./judge";

// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK = "\uFEFF";

export function answersOf(rows: Row[]): string {
    return rows.map(({ outcome }) => `${outcome.answer}\n`).join("");
}

/** A spreadsheet may split at `;` or a tab, quotes or not, so a formula could start there too. */
function field(text: string): string {
    const harmless = text.replace(/(^\s*|[;\t][\s"]*)(?=[=+@-])/g, "$1'");
    return /[",;\s]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

export function csvOf(rows: Row[], judge: Judge): string {
    const written = new Map<Outcome, string>();
    const lines = rows.map(({ line, outcome }) => {
        const fields =
            written.get(outcome) ??
            [outcome.input, wordOf(outcome), judge.reason(outcome).words].map(field).join(",");
        written.set(outcome, fields);
        return `${line},${fields}\r\n`;
    });
    return `${BYTE_ORDER_MARK}line,board,answer,reason\r\n${lines.join("")}`;
}
