// The lesson's answer key and its handouts, against the firmware.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Emulator } from "../../board/web/chip/emulator";
import { cellList, Referee } from "../../board/web/link/referee";
import { inBrowser } from "./classroom";

const LESSON = readFileSync("docs/lesson.md", "utf8");

const KEY = [...LESSON.matchAll(/^\| ([A-Z]) \| `(.+)` \| (.+?) \| (.+?) \|/gm)].map(
    ([, letter = "", rows = "", verdict, state]) => ({
        letter,
        board: rows.replaceAll(" ", ""),
        lamp: verdict,
        verdict: `${verdict} ${state}`,
    }),
);

/** What the pattern's group matches in the lesson. */
function claimed(pattern: RegExp): string {
    const claim = pattern.exec(LESSON)?.[1];
    assert(claim, `The lesson no longer has ${pattern}.`);
    return claim;
}

inBrowser("the answer key", (test) => {
    test("each letter on the page gives the key's board and verdict", async (room) => {
        await room.open();
        await room.shows("#lesson button", KEY.map(({ letter }) => letter).join(" "));
        for (const { letter, board, verdict } of KEY) {
            await room.press(letter);
            await room.showsBoard(board, verdict);
        }
    });

    test("with the reasons hidden, each letter gives its verdict and nothing more", async (room) => {
        await room.open();
        await room.hideReasons(true);
        for (const { letter, board, lamp } of KEY) {
            await room.press(letter);
            await room.showsBoard(board, lamp);
            assert.equal(await room.page.textContent("#judgement p"), "The reason is hidden.");
            assert.equal(
                await room.page.locator(".marked, [aria-label*=deciding], .led:visible").count(),
                0,
            );
        }
        await room.press("Fix");
        await room.shows("#aid-text", /^Fixed/);
        assert.notDeepEqual(await room.cells("marked"), []);

        await room.press("G");
        await room.showsBoard("XXXOO...O", "Impossible");
        await room.hideReasons(false);
        await room.showsBoard("XXXOO...O", "Impossible O moved after X won");
        await room.shows("#reason", /top row/);
        await room.marks([1, 2, 3]);
    });

    test("the worksheet has the key's boards", async ({ page }) => {
        await page.goto(pathToFileURL("docs/handouts/worksheet.html").href);
        const printed = await page.$$eval(".question", (figures) =>
            figures.map((figure) =>
                [...figure.querySelectorAll("figcaption, td")]
                    .map((part) => part.textContent || ".")
                    .join(""),
            ),
        );
        assert.deepEqual(
            printed,
            KEY.map(({ letter, board }) => letter + board),
        );
    });
});

describe("the lesson's commands", () => {
    for (const file of ["build/referee.html", "build/referee-grade"])
        it(`one of them writes ${file}`, () => {
            const goals = claimed(new RegExp(`make (deps\\S* ${file})`)).split(" ");
            const steps = execFileSync("make", ["--dry-run", "--always-make", ...goals], {
                env: { PATH: process.env.PATH },
                encoding: "utf8",
            });
            assert.match(steps, new RegExp(`(>|-o )\\S*${file}\\s`));
        });
});

describe("the lesson's figures", () => {
    let referee: Referee;
    before(() => {
        referee = new Referee(new Emulator());
        return referee.identify();
    });
    after(() => referee.link.close());

    it("part 4's game ends as board H, which has that many games", async () => {
        const board = KEY.find(({ letter }) => letter === "H")?.board;
        await referee.ask("mode duel");
        for (const cell of cellList(claimed(/One game is cells\s([\d, ]+)/)))
            await referee.ask(`tap ${cell}`);
        assert.equal((await referee.ask("panel")).board, board);
        const { orders, moves } = await referee.ask(`path ${board}`);
        assert.equal(orders, claimed(/= (\d+) games/));
        assert.equal(moves?.at(-1), claimed(/last move of H must be cell (\d)/));
    });

    it("part 5's counts are the census", async () => {
        const census = await referee.ask("census");
        const counts = [...LESSON.matchAll(/^\| .+ \| ([\d,]+) \|$/gm)];
        assert.deepEqual(
            counts.map(([, count]) => count?.replace(",", "")),
            ["boards", "reachable", "final", "x-won", "o-won", "draw"].map((name) => census[name]),
        );
    });

    it("there are as many double wins as the extension says", async () => {
        // Two lines take five marks, and so a full board.
        const fullBoards = Array.from({ length: 512 }, (_, bits) =>
            bits.toString(2).padStart(9, "0").replaceAll("1", "X"),
        ).filter((board) => board.replaceAll("0", "").length === 5);
        let doubleWins = 0;
        for (const board of fullBoards) {
            const { state, cells } = await referee.ask(`why ${board}`);
            doubleWins += Number(state === "x-won" && cellList(cells).length === 5);
        }
        assert.equal(`${doubleWins}`, claimed(/is wrong on (\d+) boards/));
    });

    it("the button card names what each hold does", async () => {
        const card = readFileSync("docs/handouts/button-card.html", "utf8");
        const done: string[] = [];
        referee.onShow = (name) => done.push(name);
        for (let button = 1; button <= 9; button++) {
            await referee.ask(`panel ${button === 9 ? "O" : "X"}........`);
            const { mode = "", board } = await referee.ask(`hold ${button}`);
            await referee.ask("panel"); // by its reply, the hold's event has come
            const cleared = mode === "edit" && board === ".........";
            if (done.length < button) done.push(cleared ? "clear" : mode);
        }
        assert.deepEqual(
            [...card.toLowerCase().matchAll(/<li><b>(\w+)/g)].map(([, name]) => name),
            done,
        );
    });
});
