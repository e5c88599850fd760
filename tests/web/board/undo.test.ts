// Undo takes back whatever changed the board.
import { inBrowser } from "../harness/browser";
import { EMPTY } from "../harness/classroom";
import { answer, loseToPerfect } from "./play";

inBrowser("Undo", (test) => {
    test("it takes back Fix, Clear, a letter, a mode and taps", async (room) => {
        await room.open();
        await room.has("#undo[aria-disabled=true]");
        await room.clickCells(1, 3, 5, 5, 7, 9);
        for (const [board, ...controls] of [
            ["X.X.O.X.O", "Fix", "Done"],
            [EMPTY, "Clear"],
            ["XXXOO....", "B"],
            [EMPTY, "Duel"],
            [/^\.*X\.*$/, "Learn"],
            [/^(?!X\.X\.O\.X\.X)/, "Quiz"],
        ] as const) {
            await room.showsBoard("X.X.O.X.X", "Impossible Too many X");
            await room.press(...controls);
            await room.showsBoard(board);
            await room.press("Undo");
            await room.isAt("#board=X-X-O-X-X");
        }
        await room.press("Undo", "Undo");
        await room.showsBoard("X.X.O....");
    });

    test("it brings back a game with its score, and takes a move back with the chip's", async (room) => {
        await room.open("#play=perfect");
        await loseToPerfect(room);
        await room.press("Duel");
        await room.showsBoard(EMPTY);
        await room.press("Undo");
        await room.shows("#game p", "You are X. You lost. Won 0, drawn 0, lost 1");
        await room.press("Undo");
        await room.showsBoard("XXO.O....");
        await room.shows("#game p", "You are X. Your turn. Won 0, drawn 0, lost 0");
    });

    test("it brings back a quiz, but no answer", async (room) => {
        await room.open("#quiz=42");
        await answer(room, 1);
        await room.has("#undo[aria-disabled=true]");
        await room.press("Next board", "A");
        await room.showsBoard("X...O...X");
        await room.press("Undo");
        await room.shows("#score", /^Question 2\./);
        await room.isAt("#quiz=42");
    });
});
