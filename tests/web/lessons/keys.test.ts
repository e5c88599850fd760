// The keys of lessons 1 to 3, against the firmware.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { before, it } from "node:test";
import { runInNewContext } from "node:vm";
import { cellList } from "../../../board/web/link/referee";
import { inWords } from "../../../board/web/parts/words";
import { load } from "../../../board/web/wasm/module";
import { ask, key } from "./keys";
import { number, Sheet } from "./sheets";

const OUTCOMES: Partial<Record<string, string>> = {
    "x-won": "X wins",
    draw: "Draw",
    "o-won": "O wins",
};

const ALL_BOARDS = Array.from({ length: 3 ** 9 }, (_, i) =>
    [...i.toString(3).padStart(9, "0")].map((digit) => ".XO"[Number(digit)]).join(""),
);

function assertOnWorksheet(name: string, rows: string[][]): void {
    const { boards } = new Sheet(name);
    for (const [caption = "", board] of rows) assert.equal(boards[caption], board, caption);
}

key("1", () => {
    const lesson = new Sheet("1-judge");

    it("judges the worksheet's boards", async () => {
        assertOnWorksheet("1-worksheet", lesson.table("Board"));
        for (const [, board, verdict, says] of lesson.table("Board")) {
            const { reachable, final, state = "" } = await ask(`check ${board}`);
            const lamp = reachable === "no" ? "Impossible" : final === "yes" ? "Final" : "In play";
            assert.deepEqual([verdict, says], [lamp, inWords(state)]);
        }
    });

    it("has a game that ends as board H, and counts them all", async () => {
        const board = new Sheet("1-worksheet").boards.H;
        const [last, game, games] = lesson.claim(
            /H must be cell (\d).*? is cells (.*?)\. .*?= (\d+) games/,
        );
        await ask("mode duel");
        for (const cell of cellList(game)) await ask(`tap ${cell}`);
        assert.equal((await ask("panel")).board, board);
        const { orders, moves } = await ask(`path ${board}`);
        assert.deepEqual([games, last], [orders, moves?.at(-1)]);
    });

    it("has the census", async () => {
        const census = await ask("census");
        const names = ["boards", "reachable", "final", "x-won", "o-won", "draw"];
        assert.deepEqual(
            lesson.figures("Count"),
            names.map((name) => Number(census[name])),
        );
    });
});

key("2", () => {
    const lesson = new Sheet("2-solve");

    it("folds and solves the openings", async () => {
        const core = await load<{ tree_alike_cells(board: string, cell: number): number }>();
        assertOnWorksheet("2-worksheet", lesson.table("Board"));
        for (const [, board = "", ...claims] of lesson.table("Board")) {
            const { moves, results = "" } = await ask(`moves ${board}`);
            const cells = cellList(moves);
            const alike = (cell: number): string =>
                cells
                    .filter((other) => core.tree_alike_cells(board, cell) & (1 << (other - 1)))
                    .join("=");
            const kinds = [...new Set(cells.map(alike))];
            const draws = cells.filter((_, i) => results.split(",")[i] === "draw");
            const { result = "" } = await ask(`best ${board}`);
            assert.deepEqual(claims, [
                kinds.join(", "),
                `${kinds.length}`,
                OUTCOMES[result],
                draws.join(", "),
            ]);
        }
        const { reachable, distinct } = await ask("census 2");
        assert.deepEqual(lesson.claim(/= (\d+) ways to play two moves fold into (\d+)/), [
            reachable,
            distinct,
        ]);
    });

    it("has the whole tree of board T", async () => {
        const start = new Sheet("2-worksheet").boards.T ?? "";
        let ends = 0;
        for (const [moves, board, games, outcome] of lesson.table("Moves")) {
            const played = [...start];
            for (const [i, cell] of cellList(moves).entries()) played[cell - 1] = i % 2 ? "O" : "X";
            assert.equal(board, played.join(""));
            assert.equal(games, (await ask(`games ${board}`)).games);
            assert.equal(outcome, OUTCOMES[(await ask(`best ${board}`)).result ?? ""]);
            ends += Number((await ask(`check ${board}`)).final === "yes");
        }
        assert.equal(`${ends}`, (await ask(`games ${start}`)).games);
    });

    it("counts the games", async () => {
        const all = await ask("games .........");
        let first = 0;
        while ((await ask(`census ${first}`)).games === "0") first++;
        const { games } = await ask(`census ${first}`);
        const orders = [2, 3, 4, 5, 6, 7, 8, 9].reduce((product, n) => product * n);
        assert.deepEqual(
            lesson.figures("Count"),
            [orders, all.games, first, games, all["x-won"]].map(Number),
        );
    });
});

key("3", () => {
    const lesson = new Sheet("3-program");
    const starters = new Sheet("starters");
    const word = (valid: boolean): string => (valid ? "valid" : "invalid");
    const truth: string[] = [];
    const wrongOn = (answers: string[]): string[] =>
        ALL_BOARDS.filter((_, i) => answers[i] !== truth[i]);

    /** The starter's answers to the full test, with another rule in place of its own. */
    function run(language: string, rule = "$&"): string[] {
        const [starter = ""] = starters.programs(language);
        const program = starter
            .replace("XOXXOOOXX", `${ALL_BOARDS.join("\n")}\nend`)
            .replace(/def is_final.*\n.*\n|function isFinal.*\n.*\n}/, rule);
        const output: string =
            language === "python"
                ? execFileSync("python3", { input: program, encoding: "utf8" })
                : runInNewContext(program, { copy: (text: string) => text });
        return output.trim().split("\n");
    }

    before(async () => {
        for (const board of ALL_BOARDS)
            truth.push(word((await ask(`check ${board}`)).final === "yes"));
    });

    it("has what the starter says, and what is true", async () => {
        assertOnWorksheet("3-worksheet", lesson.table("Board"));
        const starter = run("python");
        assert.deepEqual(run("javascript"), starter);
        for (const [, board = "", ...claims] of lesson.table("Board")) {
            const i = ALL_BOARDS.indexOf(board);
            const { state = "" } = await ask(`check ${board}`);
            assert.deepEqual(claims, [starter[i], truth[i], inWords(state)]);
        }
    });

    it("has a counter-example to each rule, and counts them all", () => {
        const ben =
            "(xLine && x == o + 1 || oLine && x == o || !xLine && !oLine && x == 5 && o == 4)";
        const rules: Partial<Record<string, string>> = {
            Ana: "xLine || oLine || x + o == 9",
            Ben: ben,
        };
        const answersOf = (name: string): string[] =>
            run("javascript", rules[name] && `isFinal = (x, o, xLine, oLine) => ${rules[name]};`);
        const lines = starters.claim(/LINES = \[(.*?)\]/)[0]?.match(/\d{3}/g) ?? [];
        const linesOn = (board = ""): number =>
            lines.filter((line) => /XXX|OOO/.test([...line].map((i) => board[Number(i)]).join("")))
                .length;
        const cy = answersOf("Ben").map((answer, i) =>
            linesOn(ALL_BOARDS[i]) > 1 ? "invalid" : answer,
        );

        for (const [name = "", board = "", says, , count] of lesson.table("Rule")) {
            const answers = name === "Cy" ? cy : answersOf(name);
            assert.equal(says, answers[ALL_BOARDS.indexOf(board)]);
            assert(wrongOn(answers).includes(board), name);
            assert.equal(number(count), wrongOn(answers).length, name);
        }
    });

    for (const language of ["python", "javascript"])
        it(`has a rule in ${language} that is right on every board`, () =>
            assert.deepEqual(wrongOn(run(language, lesson.programs(language)[0])), []));
});
