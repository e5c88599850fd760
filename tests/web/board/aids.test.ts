// Path, Best and Fix, and the ways to end them.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { type Classroom, EMPTY } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import { answer } from "./play";

// None of these changes board A, so the chip reports nothing new.
const WAYS_OUT: ((room: Classroom) => Promise<void>)[] = [
    (room) => room.press("Done"),
    (room) => room.keys("Escape"),
    (room) => room.press("A"),
    (room) => room.press("Edit"),
    (room) => room.goTo("#board=x...o...x"),
];

function labels(room: Classroom): Promise<(string | undefined)[]> {
    return room.all("button.cell", (cells) =>
        cells.map(({ dataset }) => dataset.label?.replace(/\s/g, " ")),
    );
}

inBrowser("aids", (test) => {
    test("Path steps by its buttons and the arrows, and stops at its ends", async (room) => {
        await room.open("#board=XXXOO----");
        await room.press("Path");
        await room.shows("#aid-text", "Move 1 of 5. This is one way to get here; there are 12.");
        await room.showsBoard(/^\.*X\.*$/);
        await room.has("#back[aria-disabled=true]");
        await room.press("Next move", "Next move", "Next move", "Next move");
        await room.showsBoard("XXXOO....");
        await room.has("#forward[aria-disabled=true]");
        await room.press("Back");
        await room.showsBoard(/^(\.XX|X\.X|XX\.)OO\.{4}$/);
        for (const [key, move] of [
            ["ArrowLeft", 3],
            ["Home", 1],
            ["ArrowUp", 1],
            ["ArrowRight", 2],
            ["End", 5],
            ["ArrowDown", 5],
        ]) {
            await room.keys(`${key}`);
            await room.shows("#aid-text", new RegExp(`^Move ${move} of`));
        }
    });

    test("Path after a duel says that it is only one way", async (room) => {
        await room.open("#play=duel");
        await room.clickCells(3, 5, 2, 4, 1);
        await room.showsBoard("XXXOO....", "Final X won");
        await room.press("Path");
        await room.shows("#aid-text", /one way/);
    });

    test("Best marks its moves until the board changes, and can label every cell", async (room) => {
        await room.open("#board=XX-OO----");
        await room.press("Best");
        await room.shows("#aid-text", "Best: cell 3. With perfect play X wins on move 5.");
        await room.marks([3]);
        assert.deepEqual(await labels(room), Array(9).fill(""));
        await room.press("Label every cell");
        const loss = "O wins on move 6";
        await eventually(
            () => labels(room),
            ["", "", "X wins on move 5", "", "", "Draw", loss, loss, loss],
        );
        await room.clickCells(3);
        await room.shows("#aid-text", "");
        await room.marks([1, 2, 3]);
        assert.deepEqual(await labels(room), Array(9).fill(""));
        await room.press("A", "Best");
        await room.shows("#aid-text", /^Best: cells 2, 4, 6 and 8\./);
    });

    test("Best offers the update on a board that lacks it, as does one with no score", async (room) => {
        await room.inject("real/stand_in");
        await room.open();
        await room.page.evaluate(
            () => void Object.assign(standIn, { bare: true, without: ["score"] }),
        );
        await room.press("Connect a board");
        await room.shows("#source, #notice-text", /^Emulated chip .* can't do that/);
        await room.page.evaluate(() => standIn.without.pop());
        await room.press("Connect a board");
        await room.shows("#source", "Real board");
        await room.press("Best");
        await room.shows("#notice-text", /can't do that/);
    });

    test("Fix says what the cells held, and is then out of work", async (room) => {
        await room.open("#board=X-X-O-X-X");
        await room.has("#path[aria-disabled=true]");
        await room.press("Fix");
        await room.shows("#aid-text", "Fixed cell 9: X to O.");
        await room.marks([9]);
        await room.has("#fix[aria-disabled=true]");
        await room.say("panel OO..O...O");
        await room.showsBoard("OO..O...O", "Impossible Too many O");
        await room.press("Fix");
        await room.shows("#aid-text", /^Fixed cells \d and \d: O to X\.$/);
    });

    test("Fix leaves an answered question as it was", async (room) => {
        await room.open("#quiz=42");
        let [asked, board, right] = [1, ...(await answer(room, 1))];
        while (!right) {
            await room.press("Next board");
            [board, right] = await answer(room, ++asked);
        }
        await room.press("Fix");
        await room.shows("#aid-text", /^A fix would change cell/);
        assert.notEqual(await room.board(), board);
        await room.press("Done");
        await room.showsBoard(board);
        await room.shows("#verdict, #score", `Impossible Right! Score: 1 of ${asked}`);
        assert((await room.say("panel")).includes(board));
    });

    test("Done, Escape, a letter, a mode and a link each end Path and Best", async (room) => {
        await room.open("#board=X---O---X");
        for (const leave of WAYS_OUT)
            for (const aid of ["Path", "Best"]) {
                await room.showsBoard("X...O...X", "In play O to move");
                await room.press(aid);
                await room.shows("#aid-text", /^(Move 1|Best)/);
                await leave(room);
                await room.shows("#aid", "");
                await room.marks([]);
            }
    });

    test("Clear ends one on an empty board, and Done passes the focus on", async (room) => {
        await room.open();
        for (const way of ["Clear", "Done"]) {
            await room.press("Best");
            await room.shows("#aid-text", /^Best/);
            await room.press(way);
            await room.shows("#aid", "");
        }
        await room.shows(":focus", "Path");
        await room.showsBoard(EMPTY);
    });

    test("a tap on a path ends it, and leaves the unseen board alone", async (room) => {
        await room.open("#board=XXXXOOXOO");
        await room.press("Path");
        await room.shows("#aid-text", /^Move 1/);
        await room.clickCells(9);
        await room.showsBoard("XXXXOOXOO", "Final X won");
        await room.clickCells(1);
        await room.showsBoard("OXXXOOXOO");
    });
});
