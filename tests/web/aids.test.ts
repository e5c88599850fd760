// Path, best, fix and the census, and the ways to end an aid.
import assert from "node:assert/strict";
import { type Classroom, EMPTY, inBrowser } from "./classroom";

// None of these changes board A, so the chip reports nothing new.
const WAYS_OUT: Record<string, (room: Classroom) => Promise<void>> = {
    Done: (room) => room.press("Done"),
    Escape: (room) => room.page.keyboard.press("Escape"),
    "the board's letter": (room) => room.press("A"),
    "the same mode": (room) => room.press("Edit"),
    "a link to the same board": (room) =>
        room.page.evaluate(() => location.assign("#board=x...o...x")),
};

inBrowser("aids", (test) => {
    test("path steps forth and back, and stops at its ends", async (room) => {
        await room.open("#board=XXXOO----");
        await room.press("Path");
        await room.shows("#aid-text", /^Move 1 of 5\..* 12 orders/);
        await room.showsBoard(/^\.*X\.*$/);
        assert(await room.page.isDisabled("#back"));
        await room.press("Next move", "Next move", "Next move", "Next move");
        await room.showsBoard("XXXOO....");
        assert(await room.page.isDisabled("#forward"));
        await room.press("Back");
        await room.showsBoard(/^(\.XX|X\.X|XX\.)OO\.{4}$/);
    });

    test("best marks its moves until the board changes", async (room) => {
        await room.open("#board=XX-OO----");
        await room.showsBoard("XX.OO....");
        await room.press("Best");
        await room.shows("#aid-text", /cell 3\..*X wins after 1 more move\./);
        await room.marks([3]);
        await room.clickCells(3);
        await room.shows("#aid-text", "");
        await room.marks([1, 2, 3]);
    });

    test("fix marks what it changed, and is then out of work", async (room) => {
        await room.open("#board=----O----");
        await room.showsBoard("....O....", "Impossible Too many O");
        assert(await room.page.isDisabled("#path"));
        await room.press("Fix");
        await room.shows("#verdict", "In play");
        const changed = [...(await room.board())].findIndex((mark, i) => mark !== "....O...."[i]);
        await room.marks([changed + 1]);
        assert(await room.page.isDisabled("#fix"));
    });

    test("the census draws its counts to scale", async (room) => {
        await room.open();
        await room.press("Census");
        await room.shows("#counts b", "19,683 5,478 958");
        const widths = await room.page.$$eval(".bar", (bars) => bars.map((bar) => bar.clientWidth));
        const percents = widths.map((width) => Math.round((100 * width) / Math.max(...widths)));
        assert.deepEqual(percents, [100, 28, 5]);
    });
});

inBrowser("ending an aid", (test) => {
    for (const [way, leave] of Object.entries(WAYS_OUT))
        test(`${way} ends path and best`, async (room) => {
            await room.open("#board=X---O---X");
            for (const aid of ["Path", "Best"]) {
                await room.showsBoard("X...O...X", "In play O to move");
                await room.press(aid);
                await room.shows("#aid-text", /^(Move 1|Best)/);
                await leave(room);
                await room.shows("#aid", "");
                await room.marks([]);
            }
        });

    test("Clear ends it on an empty board, and Done passes the focus on", async (room) => {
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
        await room.showsBoard("XXXXOOXOO", "Final X won");
        await room.press("Path");
        await room.shows("#aid-text", /^Move 1/);
        await room.clickCells(9);
        await room.showsBoard("XXXXOOXOO", "Final X won");
        await room.clickCells(1);
        await room.showsBoard("OXXXOOXOO");
    });
});
