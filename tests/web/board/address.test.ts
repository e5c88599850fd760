// Links to a board, a game or a quiz, good and bad.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { EMPTY } from "../harness/classroom";
import { answer } from "./play";

const BAD_BOARDS = [
    "XXQ",
    "XXXOO",
    ",",
    "[ '' ]",
    "%E0%A4%A",
    "X--------%0Atap%205",
    "X".repeat(999),
    "<img src=x>",
];
const BAD_QUIZZES = ["0", "65536", "", ",", "/|;", "-1", "1e3", "4.2"];

const BAD_LINKS: [string, string][] = [
    ...BAD_BOARDS.map((board): [string, string] => [`#board=${board}`, "a board is nine cells"]),
    ...BAD_QUIZZES.map((quiz): [string, string] => [
        `#quiz=${quiz}`,
        "a quiz has a number from 1 to 65535",
    ]),
    ["#play=chess", "the games are duel, easy"],
    ["#XXXOO----", "a link ends like #board="],
];

inBrowser("the address", (test) => {
    test("it sets the board, and follows it", async (room) => {
        await room.open("?from=mail&board=xxx/oo./...");
        await room.showsBoard("XXXOO....", "Final X won");
        await room.clickCells(9);
        await room.isAt("#board=XXXOO---X");
        await room.goTo("#board=O--------");
        await room.showsBoard("O........", "Impossible Too many O");
    });

    test("it agrees with the screen after Back and Forward", async (room) => {
        await room.open();
        await room.goTo("#board=XXXOO---O");
        await room.showsBoard("XXXOO...O");
        await room.back();
        await room.showsBoard(EMPTY);
        await room.isAt("");
        await room.page.evaluate(() => history.forward());
        await room.showsBoard("XXXOO...O");

        await room.press("Duel");
        await room.clickCells(5);
        await room.showsBoard("....X....");
        await room.goTo("#quiz=42");
        await room.shows("#score", /^Question 1/);
        await room.back();
        await room.showsBoard("....X....");
        await room.shows("#standing", "O's turn.");
        await room.isAt("#play=duel");
    });

    test("a bad one gets plain words, as text, and changes nothing", async (room) => {
        await room.open("#board=X--------");
        for (const [address, cure] of BAD_LINKS) {
            await room.goTo(address);
            await room.shows("#notice-text", new RegExp(`^The link has .{1,30}, but ${cure}`));
            assert.equal(await room.page.$("#notice-text *"), null);
            await room.isAt("#board=X--------");
            await room.press("Dismiss");
            await room.shows("#notice-text", "");
        }
        await room.showsBoard("X........");
    });

    test("its message goes with the next link, tap, control or typed line", async (room) => {
        await room.open("#board=XXQ");
        for (const goOn of [
            () => room.goTo("#board=X--------"),
            () => room.clickCells(5),
            () => room.press("A"),
            () => room.say("tap 2"),
        ]) {
            await room.shows("#notice-text", /^The link has “XXQ”/);
            await goOn();
            await room.shows("#notice-text", "");
            await room.goTo("#board=XXQ");
        }
    });

    test("042 is quiz 42, and Start again and Clear keep its questions", async (room) => {
        await room.open("#quiz=042");
        // A seed's questions never change, since worksheets and links rely on them.
        const first = await answer(room, 1);
        assert.equal(first[0], "......XXO");
        for (const control of ["Start again", "Clear"]) {
            await room.isAt("#quiz=42");
            await room.press(control);
            assert.deepEqual(await answer(room, 1), first);
        }
    });

    test("it follows a quiz that the console starts", async (room) => {
        await room.open("#quiz=42");
        await room.say("mode quiz 7");
        await room.isAt("#quiz=7");
    });
});
