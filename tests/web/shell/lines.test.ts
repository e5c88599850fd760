// Cutting the chip's output into lines, where a restart has cut one short.
import assert from "node:assert/strict";
import { it } from "node:test";
import { LineReader } from "../../../board/web/link/lines";
import { withoutBrowser } from "../harness/browser";

const BANNER = "! ready name=referee version=9.8.7 protocol=1 cause=watchdog";

const LINES = [
    "valid\r",
    "ok board=XXXOO.... state=x-won mode=edit\r",
    "! panel board=XXXOO.... state=x-won mode=edit\r",
    "# X completed the top row\r",
    "> why\r",
];

function read(reader: LineReader, text: string): string[][] {
    const lines = reader.take(new TextEncoder().encode(text));
    return lines.map(({ kind, name, whole }) => [kind, name, whole]);
}

withoutBrowser("a restart", () => {
    it("is noticed at any byte of any line, and the cut line is dropped", () => {
        for (const line of LINES)
            for (let kept = 0; kept <= line.length; kept++)
                for (const garbled of ["", "\xff"])
                    assert.deepEqual(
                        read(new LineReader(), `${line.slice(0, kept)}${garbled}${BANNER}\r\n`),
                        [["event", "ready", BANNER]],
                    );
    });
});
