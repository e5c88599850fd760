// The page on its emulated chip: boards, games and the quiz.
import assert from "node:assert/strict";
import { EMPTY, inBrowser, PHONE } from "./classroom";
import { eventually } from "./eventually";

inBrowser("entering boards", (test) => {
    test("clicks give a verdict, a reason, marked cells and light", async (room) => {
        await room.open();
        await room.showsBoard(EMPTY, "In play X to move");
        await room.clickCells(1, 2, 3, 4, 4, 5, 5, 9, 9);
        await room.showsBoard("XXXOO...O", "Impossible O moved after X won");
        await room.shows("#reason", /^[^[\]#]{30,}$/);
        await room.marks([1, 2, 3]);
        await room.shows(".lamp.lit", "Impossible");
        await eventually(() => room.cells("red"), [1, 2, 3]);
        await eventually(() => room.cells("green"), [4, 5, 9]);
        await room.press("Clear");
        await room.showsBoard(EMPTY, "In play X to move");
    });

    test("the LEDs follow the pins, and not the board", async (room) => {
        await room.open("#board=XXXOO----");
        await room.unfoldConsole();
        await room.type("leds single\n");
        // With single LEDs, O blinks on the X columns.
        await eventually(() => room.cells("red"), [1, 2, 3, 4, 5]);
        assert.deepEqual(await room.cells("green"), []);
        assert.equal(await room.board(), "XXXOO....");
    });

    test("a long press is a hold", async (room) => {
        await room.open();
        await room.page.locator('[data-cell="2"]').hover();
        await room.page.mouse.down();
        await room.shows("#modes [aria-pressed=true]", "Duel");
        await room.page.mouse.up();
        await room.clickCells(5);
        await room.showsBoard("....X....");
    });

    test("the keyboard alone works the page, and can leave the console", async (room) => {
        const { keyboard } = room.page;
        await room.open();
        for (const key of ["5", "Tab", "Tab", "Enter", "Space"]) await keyboard.press(key);
        await room.showsBoard("O...X....");
        await room.unfoldConsole();
        await keyboard.type("9");
        await keyboard.press("Tab");
        await room.shows("label:has(:focus)", "Hide reasons");
        await keyboard.press("3");
        await room.showsBoard("O.X.X....");
    });

    test(
        "a touch taps once",
        async (room) => {
            await room.open();
            for (const cell of [7, 3, 3]) await room.page.tap(`[data-cell="${cell}"]`);
            await room.showsBoard("..O...X..");
        },
        PHONE,
    );
});

inBrowser("games and the quiz", (test) => {
    test("a duel refuses a taken cell, and ends", async (room) => {
        await room.open();
        await room.press("Duel");
        await room.shows("#modes [aria-pressed=true]", "Duel");
        await room.clickCells(1, 1);
        await room.shows("#aid-text", /can't be tapped/);
        await room.shows("#aid-text", "");
        await room.clickCells(4, 2, 5, 3);
        await room.showsBoard("XXXOO....", "Final X won");
    });

    test("the perfect chip beats careless play", async (room) => {
        await room.open();
        await room.press("Perfect");
        await room.shows("#modes [aria-pressed=true]", "Perfect");
        // Only the centre holds against a corner. O then has to block 3, and wins at 7.
        await room.clickCells(1);
        await room.showsBoard("X...O....");
        await room.clickCells(2);
        await room.showsBoard("XXO.O....");
        await room.clickCells(9);
        await room.showsBoard("XXO.O.O.X", "Final O won");
    });

    test("the quiz hides its answer everywhere, and keeps the score", async (room) => {
        await room.open("#quiz=42");
        await room.unfoldConsole();
        const outcomes = new Set<boolean>();
        for (let asked = 1, score = 0; outcomes.size < 2; asked++) {
            await room.shows("#score", `Question ${asked}. Score: ${score} of ${asked - 1}`);
            await room.shows("#state, #reason, .lamp.lit", "");
            assert.deepEqual(await room.cells("marked"), []);
            for (const aid of ["#path", "#best", "#fix"]) assert(await room.page.isDisabled(aid));

            await room.page.getByRole("button", { name: /^Impossible/ }).click();
            await room.shows("#reason", /\w/);
            const right = (await room.text("#verdict")) === "Impossible";
            outcomes.add(right);
            score += Number(right);
            await room.shows(
                "#score",
                `${right ? "Right!" : "Wrong."} Score: ${score} of ${asked}`,
            );
            await room.press("Next board");
        }
        await room.shows(".xterm-rows", /^# Type a board[^#]*>$/);
    });
});
