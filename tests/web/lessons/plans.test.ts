// Lessons 1 to 4, followed on the page as their plans say.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { inBrowser } from "../harness/browser";
import { EMPTY } from "../harness/classroom";
import { finishGame, STATUS, train } from "../learner/play";
import { Sheet } from "./sheets";

inBrowser("the plan of lesson", (test) => {
    test("1: a duel, the worksheet's letters, a path and the census", async (room) => {
        const key = new Sheet("1-judge").table("Board");
        await room.open();
        await room.press("Hide reasons", "Duel");
        await room.clickCells(1, 4, 2, 5, 3);
        await room.showsBoard("XXXOO....", "Final");
        for (const [letter = "", board = "", lamp] of key) {
            await room.press(letter);
            await room.showsBoard(board, lamp);
        }
        await room.press("Clear");
        await room.showsBoard(EMPTY);
        await room.clickCells(1, 2);
        await room.showsBoard("XX.......", "Impossible");
        await room.press("Fix");
        await room.shows("#verdict", "In play");

        await room.press("H", "Path", "Next move");
        await room.shows("#aid-text", /^Move 2 of 9/);
        await room.press("Done", "Hide reasons");
        for (const [letter = "", board = "", lamp, state] of key) {
            await room.press(letter);
            await room.showsBoard(board, `${lamp} ${state}`);
        }
        await room.press("Census");
        await room.shows("#counts", /^19,683 boards/);
    });

    test("2: the openings fold, and board T leads to its tree", async (room) => {
        await room.open("#tree");
        await room.press("Hide answers", "Empty board", "Fold alike moves");
        await room.shows("#tree-moves", "Cells 1, 3, 7 and 9 Cells 2, 4, 6 and 8 Cell 5");
        await room.press("Lessons", "Worksheet 2");
        await room.shows("#lessons-title", /^Worksheet 2/);
        await room.click(`[data-cells="${new Sheet("2-worksheet").boards.T}"]`);
        await room.showsBoard("XOXOOX...");
        await room.press("Tree", "Hide answers");
        await room.shows("#tree-moves b", "O wins on move 8 Draw X wins on move 7");
    });

    test("3: the starter fails the quick test, and the key's rule passes it", async (room) => {
        await room.open("#lessons=starters");
        const starter = await room.copied("Copy the program");
        await room.press("Check my program");
        await room.shows("#check-count", /boards/);
        const program = starter.replace("XOXXOOOXX", await room.copied("Copy input"));
        const run = (input: string): string => execFileSync("python3", { input, encoding: "utf8" });

        await room.paste(run(program));
        await room.shows("#check-summary", /^The program fails/);
        const [rule = ""] = new Sheet("3-program").programs("python");
        await room.paste(run(program.replace(/def is_final.*\n.*\n/, rule)));
        await room.shows("#check-summary", /^The program is right/);
    });

    test("4: the class finds an untouched box, and the careful opponent trains it", async (room) => {
        const SECOND = "#learner-boxes li:nth-child(2)";
        const [answer = ""] = new Sheet("4-learn").claim(/a bad first answer: cell (\d)/);
        await room.open("#learner");
        for (const games of [20, 1000, 20]) await train(room, games, "perfect");
        await room.press("Play the learner");
        await room.shows(STATUS, /Your turn/);
        await room.type(answer);
        await room.shows(`${SECOND} :is(h2, b)`, /^Second box untouched( 3)+$/);
        await finishGame(room);
        await room.shows(`${SECOND} h2`, "Second box untouched");

        const beads = await room.text(`${SECOND} b`);
        for (const games of [20, 1000]) await train(room, games, "careful");
        await room.shows(`${SECOND} h2`, "Second box");
        assert.notEqual(await room.text(`${SECOND} b`), beads);
        await room.press("New game");
        await room.shows(STATUS, /Your turn/);
    });
});
