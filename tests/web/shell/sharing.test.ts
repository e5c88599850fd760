// The page's requests and the person's lines on one serial line, with the real image and no browser.
import assert from "node:assert/strict";
import { afterEach, beforeEach, it } from "node:test";
import { setImmediate as promisesSettled } from "node:timers/promises";
import { Conversation } from "../../../board/web/link/conversation";
import { Referee } from "../../../board/web/link/referee";
import { withoutBrowser } from "../harness/browser";
import { RealBoard } from "../real/board";
import { SimulatedTime } from "../real/simulated_time";

// What is typed, and the replies that the person must see. The page asks after every line.
const TYPED: [string, string[], RegExp][] = [
    ["a grid", ["XXX", "OO.", "..."], /^yes$/],
    ["a grid with even gaps", ["XXX", "", "OO.", "", "..O"], /^no$/],
    ["a count and two grids", ["2", "X..", "...", "...", "O..", "...", "..."], /^yes\nno$/],
    ["a grid cut short", ["XXX", "XXXOO...."], /^error grid.*\nvalid$/],
    ["first o", ["first o", "OOOXX....", "first"], /^ok first=o\nvalid\nok first=o$/],
    ["watch off", ["watch off"], /^ok watch=off$/],
    ["console off", ["console off", "XXXOO...."], /^ok console=off\nvalid$/],
    ["a change of baud", ["baud 9600", "BAUD,9600", "baud"], /^ok baud=115200$/],
    ["a prompt", ["> X", "XXXOO...."], /^valid$/],
    ["what looks like output", ["ok", "! ready", "valid", "XXXOO...."], /^valid$/],
    ["the whole banner", ["! ready name=referee protocol=1 cause=reset", "first"], /^ok first=x$/],
    ["a line that is too long", ["X".repeat(400)], /^error (too-long|damaged)/],
];

withoutBrowser("sharing the line", () => {
    let referee: Referee;
    let conversation: Conversation;
    let printed: string[];
    let time: SimulatedTime;
    let next: NodeJS.Immediate;
    const replies = (): string[] => printed.filter((line) => !line.startsWith("#"));

    beforeEach(async () => {
        const board = new RealBoard();
        time = new SimulatedTime();
        const passMillisecond = (): void => {
            next = setImmediate(passMillisecond);
            board.run(1);
            time.passSlice(1);
        };
        next = setImmediate(passMillisecond);
        referee = new Referee(board);
        printed = [];
        conversation = new Conversation(referee.link, (line) => printed.push(line));
        await referee.identify();
    });
    afterEach(() => {
        clearImmediate(next);
        time.end();
        return referee.link.close();
    });

    async function pageIsUnharmed(): Promise<void> {
        assert.equal((await referee.judge("O........")).state, "too-many-o");
        assert.equal((await referee.ask("watch")).watch, "on");
    }

    for (const [name, lines, expected] of TYPED)
        it(name, async () => {
            for (const line of lines)
                await Promise.all([conversation.say([line]), pageIsUnharmed()]);
            assert.match(replies().join("\n"), expected);
        });

    it("Ctrl-C drops an open grid", async () => {
        await Promise.all([conversation.say(["OOO"]), conversation.cancel()]);
        for (const row of ["X..", "...", "..."]) await conversation.say([row]);
        assert.deepEqual(replies(), ["yes"]);
    });

    it("a long paste loses nothing", async () => {
        const pairs = Array.from({ length: 500 });
        const lines = pairs.flatMap(() => ["XXXOO....", "XXXOO...O"]);
        await Promise.all([conversation.say(lines), pageIsUnharmed()]);
        assert.deepEqual(
            replies(),
            pairs.flatMap(() => ["valid", "invalid"]),
        );
    });

    it("a paste of slow and wordy commands loses nothing", async () => {
        const rounds = Array.from({ length: 30 });
        const lines = rounds.flatMap(() => ["games X...O....", "# check", '"Help"', "XXXOO...."]);
        await Promise.all([conversation.say(lines), pageIsUnharmed()]);
        assert.deepEqual(
            replies().map((reply) => reply.split(" ")[0]),
            rounds.flatMap(() => ["ok", "ok", "valid"]),
        );
    });

    it("a paste of wrong lines gets each one's error", async () => {
        await Promise.all([conversation.say(Array(300).fill("XXXOO...")), pageIsUnharmed()]);
        assert.deepEqual(
            replies().map((reply) => reply.match(/^line \d+: error \w+/)?.[0]),
            Array.from({ length: 300 }, (_, i) => `line ${i + 1}: error length`),
        );
    });

    it("a stopped paste says so after its last reply, however slow that is", async () => {
        const pasted = conversation.say([
            "XXXOO....",
            "games .........",
            ...Array(998).fill("XXXOO...O"),
        ]);
        while (!printed.length) await promisesSettled();
        await Promise.all([conversation.cancel(), pasted]);
        assert.match(replies()[1] ?? "", /^ok .* games=255168/);
        assert.match(printed.at(-1) ?? "", /^# Stopped after \d+ of 1,000 lines\.$/);
    });

    it("`why` doesn't give a quiz question away", async () => {
        const { board } = await referee.ask("mode quiz 7");
        await conversation.say(["why"]);
        assert.match(replies().join("\n"), /^ok board=/);
        assert(board && !printed.join("\n").includes(board));
    });
});
