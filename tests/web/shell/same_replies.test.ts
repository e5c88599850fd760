// The page's firmware, as WebAssembly, against the real image in avr8js.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { Emulator } from "../../../board/web/chip/emulator";
import table from "../../../firmware/reader/command_table.h";
import { withoutBrowser } from "../harness/browser";
import { releaseClock, stopClock } from "../harness/clocks";
import { PATIENCE_MS } from "../harness/eventually";
import { Chip } from "../real/chip";

const REPLY = /^(valid|invalid|yes|no|ok|error)\b.*\r\n/gm;

// The image's receive buffer holds this many boards.
const BOARDS_AT_A_TIME = 20;
const LONGEST_REPLY_MS = 10_000;

const BOARDS = Array.from({ length: 3 ** 9 }, (_, index) =>
    [...index.toString(3).padStart(9, "0")].map((digit) => ".XO"[Number(digit)]).join(""),
);

/** Sends some requests, and gives the output up to their last reply. */
type Exchange = (text: string, isDone: (output: string) => boolean) => Promise<string> | string;

function withImage(chip: Chip): Exchange {
    return (text, isDone) => {
        chip.uart.write(Buffer.from(text));
        let output = "";
        for (const end = chip.milliseconds + LONGEST_REPLY_MS; !isDone(output); ) {
            assert(chip.milliseconds < end, `The image stopped after "${output}".`);
            chip.run(1);
            output += Buffer.from(chip.uart.read());
        }
        return output;
    };
}

function withPage(emulator: Emulator): Exchange {
    return (text, isDone) =>
        new Promise((resolve, reject) => {
            let output = "";
            const giveUp = (): void => reject(new Error(`The page stopped after "${output}".`));
            const timer = setTimeout(giveUp, PATIENCE_MS);
            emulator.onBytes = (bytes) => {
                output += Buffer.from(bytes);
                if (!isDone(output)) return;
                clearTimeout(timer);
                resolve(output);
            };
            emulator.write(Buffer.from(text));
        });
}

/** Each request has one reply. Both get them at one pace, since haste shortens an error's words. */
async function transcript(
    exchange: Exchange,
    requests: string[],
    atATime: number,
): Promise<string[]> {
    let output = await exchange("", (banner) => banner.endsWith("\n"));
    for (let i = 0; i < requests.length; i += atATime) {
        const some = requests.slice(i, i + atATime);
        output += await exchange(
            `${some.join("\n")}\n`,
            (text) => text.match(REPLY)?.length === some.length,
        );
    }
    // Only the chip has RAM to run out of.
    return output.replace(/ free-ram=\d+/, "").split("\n");
}

async function assertSame(requests: string[], atATime = 1): Promise<void> {
    const emulator = await Emulator.start();
    const page = await transcript(withPage(emulator), requests, atATime).finally(() =>
        emulator.close(),
    );
    assert.deepEqual(page, await transcript(withImage(new Chip()), requests, atATime));
}

withoutBrowser("the page's firmware replies as the real image does", () => {
    // If the machine stalled, the page's chip would see a pause, and stir it into its chances.
    before(() => stopClock());
    after(releaseClock);

    it("to every board", () => assertSame(BOARDS, BOARDS_AT_A_TIME));

    it("to every command's example", () => {
        const examples = [...table.matchAll(/^ +COMMAND\((\w+),.*"(.*)"\)/gm)];
        assert(examples.length > 20);
        // The console's echo would depend on how the lines are timed, and so would random choices.
        const requests = examples.map(([, name, example]) =>
            `${name}${example}`.replace(/^(console on|play).*/, "console"),
        );
        const isRandom = (request: string): boolean => /^(example|train)/.test(request);
        return assertSame([
            ...requests.filter(isRandom),
            ...requests.filter((line) => !isRandom(line)),
        ]);
    });

    it("to each question about a spread of boards", () => {
        const commands = ["check", "why", "path", "fix", "best", "moves", "games", "beads"];
        const boards = BOARDS.filter((_, index) => index % 499 === 7);
        return assertSame(boards.flatMap((board) => commands.map((name) => `${name} ${board}`)));
    });

    it("to grids, faults, training and a quiz", () =>
        assertSame([
            "train 60 random",
            "beads .........",
            "XXX\nOO.\n...",
            "XXQ......",
            "X".repeat(400),
            "tap 0",
            "mode quiz 65535",
            ...Array(20).fill("tap 1"),
            "score",
        ]));
});
