// The key of lesson 4, against the firmware's learner.
import assert from "node:assert/strict";
import { it } from "node:test";
import { cellList } from "../../../board/web/link/referee";
import { boxIn, CELLS } from "../../../board/web/views/learner/box";
import { ask, key } from "./keys";
import { number, Sheet } from "./sheets";

const EMPTY = ".........";

const put = (board: string, cell: number, mark: string): string =>
    board.slice(0, cell - 1) + mark + board.slice(cell);

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: number[]): number => sum(values) / values.length;

const states = new Map<string, string>();
async function stateOf(board: string): Promise<string | undefined> {
    if (!states.has(board)) states.set(board, (await ask(`check ${board}`)).state ?? "");
    return states.get(board);
}

/** The cells that a class chooses from, once it blocks and takes its wins. */
async function carefulAnswers(board: string): Promise<number[]> {
    const empty = CELLS.filter((cell) => board[cell - 1] === ".");
    const [wins, blocks]: [number[], number[]] = [[], []];
    for (const cell of empty) {
        if ((await stateOf(put(board, cell, "O"))) === "o-won") wins.push(cell);
        const elsewhere = put(board, empty.find((other) => other !== cell) ?? 0, "O");
        const threat = await stateOf(put(elsewhere, cell, "X"));
        if (threat === "x-won") blocks.push(cell);
    }
    return [wins, blocks].find(({ length }) => length) ?? empty;
}

/** The exact chance that such a class beats the learner as it is, after a first answer in `first`. */
async function chanceOfClass(first: number, board = EMPTY): Promise<number> {
    const state = await stateOf(board);
    if (state !== "x-to-move" || board.split(".").length === 2) return Number(state === "o-won");
    const { beads } = boxIn(await ask(`beads ${board}`));
    let chance = 0;
    for (const [cell, count] of beads) {
        const moved = put(board, cell, "X");
        if (!count || (await stateOf(moved)) === "x-won") continue;
        const answers = board === EMPTY ? [first] : await carefulAnswers(moved);
        for (const answer of answers)
            chance +=
                (count / answers.length) * (await chanceOfClass(first, put(moved, answer, "O")));
    }
    return chance / sum([...beads.values()]);
}

key("4", () => {
    const lesson = new Sheet("4-learn");
    const firstBox = async (): Promise<number[]> =>
        (await ask("beads .........")).beads?.split(",").map(Number) ?? [];

    it("rewards the first box as the firmware does", async () => {
        // What one game does to a fresh learner.
        const rewards = new Map<string, number>();
        for (let tries = 0; rewards.size < 3 && tries < 500; tries++) {
            await ask("forget");
            const fresh = await firstBox();
            const game = await ask("train 1 random");
            const gained = (await firstBox()).reduce(
                (sum, beads, i) => sum + beads - (fresh[i] ?? 0),
                0,
            );
            rewards.set(
                ["won", "drawn", "lost"].find((result) => game[result] === "1") ?? "",
                gained,
            );
        }

        await ask("forget");
        const cells = cellList((await ask("beads .........")).moves);
        const start = await firstBox();
        let box = start;
        for (const [game = "", ...beads] of lesson.table(
            `The first box | Cell ${cells.join(" | Cell ")}`,
        )) {
            const [, drawn, result = ""] = /Drew (\d), (\w+)/.exec(game) ?? [];
            box = box.map(
                (had, i) => had + (cells[i] === Number(drawn) ? (rewards.get(result) ?? 0) : 0),
            );
            assert.deepEqual(beads.map(Number), box);
        }
        const chance = (beads: number[]): string =>
            `${beads[0]} in ${beads.reduce((a, b) => a + b)}`;
        assert.deepEqual(
            lesson.claim(/goes from (\d+ in \d+) to (\d+ in \d+)/),
            [start, box].map(chance),
        );
    });

    it("has the boxes that a perfect opponent leaves untouched", async () => {
        await ask("forget");
        await ask("train 1000 perfect");
        const rows = lesson.table("It opens in");
        const answer = number(lesson.claim(/a bad first answer: cell (\d)/)[0]);
        const openings = cellList((await ask(`beads ${EMPTY}`)).moves);
        assert.deepEqual(
            rows.map(([opening, board]) => [opening, board]),
            openings.map((cell) => [`cell ${cell}`, put(put(EMPTY, cell, "X"), answer, "O")]),
        );
        for (const [, board, moves, each] of rows) {
            assert.equal((await ask(`best ${board}`)).result, "x-won");
            assert.deepEqual(
                [...boxIn(await ask(`beads ${board}`)).beads],
                cellList(moves).map((cell) => [cell, number(each)]),
            );
        }
    });

    // The bounds are over four standard errors wide, so that they hold for any seed.
    it("has the losses that a class will see, and the games that it will win", async () => {
        const RUNS = 150;
        const [first, ...percents] = lesson
            .claim(
                /answers with cell (\d).*? wins (\d+)% of its games\. After part 5 it wins (\d+)%/,
            )
            .map(Number);
        const steps = lesson
            .table("First it trains")
            .map((row) => ({ row, losses: [] as number[] }));
        const chances: Record<string, number[]> = { perfect: [], careful: [] };
        for (let run = 0; run < RUNS; run++) {
            // The generator has 16 bits, so runs of one length would soon repeat each other.
            await ask(`train ${run + 1} random`);
            await ask("forget");
            for (const { row, losses } of steps) {
                const [, games, teacher = ""] =
                    /(\S+) games against (\w+)/.exec(row[0] ?? "") ?? [];
                if (games) await ask(`train ${number(games)} ${teacher}`);
                losses.push(Number((await ask(`train 20 ${row[1]}`)).lost));
                chances[teacher]?.push(await chanceOfClass(first ?? 0));
            }
        }
        for (const { row, losses } of steps) {
            const [least = 0, most = least] = (row[2] ?? "").split(" to ").map(Number);
            const usual = mean(losses.map((lost) => Number(lost >= least && lost <= most)));
            const claimed = number(row[3]);
            const isNear = Math.abs(mean(losses) - claimed) < (claimed < 1 ? 0.3 : 1);
            assert(usual > 0.83 && isNear, `${row}: ${usual}, ${mean(losses)}`);
        }
        for (const [i, found] of Object.values(chances).entries())
            assert(Math.abs(100 * mean(found) - (percents[i] ?? 0)) < 2.5, `${mean(found)}`);
    });
});
