// Links to a board or a quiz, good and bad.
import assert from "node:assert/strict";
import { type Classroom, inBrowser } from "./classroom";
import { eventually } from "./eventually";

function addressIs(room: Classroom, hash: string): Promise<void> {
    return eventually(() => new URL(room.page.url()).hash, hash);
}

/** Answers the first question, and gives its board. */
async function answerFirst(room: Classroom): Promise<string> {
    await room.shows("#score", /^Question 1/);
    const board = await room.board();
    await room.clickCells(1);
    await room.shows("#score", /of 1$/);
    return board;
}

inBrowser("the address", (test) => {
    test("it sets the board, and follows it", async (room) => {
        await room.open("?board=xxx/oo./...");
        await room.showsBoard("XXXOO....", "Final X won");
        await room.clickCells(9);
        await eventually(() => room.page.url(), /referee\.html#board=XXXOO---X$/);
        await room.page.evaluate(() => location.assign("#board=O--------"));
        await room.showsBoard("O........", "Impossible Too many O");
    });

    test("a bad one gets a message, as text, and changes nothing", async (room) => {
        await room.open("#board=XXXOO---Q");
        await room.shows("#notice-text", /^The link in the address can't be used: ./);
        await room.press("Dismiss");
        for (const address of [
            "#board=XXXOO",
            "#board=",
            "#board=,",
            "#board=[ '' ]",
            "#quiz=,",
            "#quiz=/|;",
            "#board=%E0%A4%A",
            "#board=X--------%0Atap%205",
            `#board=${"X".repeat(999)}`,
            "#board=<img src=x onerror=alert(1)>",
            "#quiz=0",
            "#XXXOO----",
        ]) {
            await room.page.evaluate((to) => location.assign(to), address);
            await room.shows("#notice-text", /^The link in the address can't be used: ./);
            assert.equal(await room.page.locator("#notice-text *").count(), 0);
            await room.press("Dismiss");
        }
        await room.clickCells(9);
        await room.showsBoard("........X");
    });

    test("Quiz and Clear start a linked quiz again, with the same questions", async (room) => {
        await room.open("#quiz=42");
        const first = await answerFirst(room);
        for (const control of ["Quiz", "Clear"]) {
            await room.press(control);
            assert.equal(await answerFirst(room), first);
            await addressIs(room, "#quiz=42");
        }
    });

    test("a quiz's link goes when a hold or the console starts another", async (room) => {
        await room.open("#quiz=42");
        await answerFirst(room);
        await room.page.keyboard.down("3");
        await addressIs(room, "");
        await room.page.keyboard.up("3");

        await room.open("#quiz=42");
        await answerFirst(room);
        await room.unfoldConsole();
        await room.type("mode quiz 7\n");
        await addressIs(room, "");
    });
});
