// Turns pasted lines into the requests in them. Counts, comments and blank lines are none, and a
// wrong line has its reply already, so only boards and commands ever reach a board.
import { load } from "../wasm/module";

interface Calls {
    paste_start(): void;
    paste_take(bytes: Uint8Array): void;
}

export interface Request {
    kind: "board" | "command" | "error";
    /** The whole lines to send, or the error. */
    text: string;
    /** The index of the line that completed it. */
    index: number;
}

export async function readPaste(lines: string[]): Promise<Request[]> {
    const reader = await load<Calls>();
    reader.paste_start();
    reader.takeBytes();
    const encoder = new TextEncoder();
    return lines.flatMap((line, index) => {
        reader.paste_take(encoder.encode(`${line}\n`));
        return [...reader.takeText().matchAll(/([BCE])([^\n]*)\n/g)].map(
            ([, letter, text = ""]): Request => {
                if (letter === "E") return { kind: "error", text, index };
                if (letter === "C") return { kind: "command", text: `${text}\n`, index };
                return { kind: "board", text: `${text.replaceAll("/", "\n")}\n`, index };
            },
        );
    });
}
