// Entering boards by mouse, touch and keyboard.
import assert from "node:assert/strict";
import { IN_FIREFOX, inBrowser } from "../harness/browser";
import { EMPTY, PHONE } from "../harness/classroom";
import { eventually } from "../harness/eventually";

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

    test("the LEDs follow the chip's light, and not the board", async (room) => {
        await room.open("#board=XXXOO----");
        assert.equal(await room.say("leds"), "ok leds=bicolor");
        await room.say("leds single");
        // With single LEDs, O blinks on the X columns.
        await eventually(() => room.cells("red"), [1, 2, 3, 4, 5]);
        assert.deepEqual(await room.cells("green"), []);
        assert.equal(await room.board(), "XXXOO....");
    });

    test("a hold is shown before it acts, and is no tap", async (room) => {
        const { mouse } = room.page;
        await room.open("#board=XO-------");
        // The sign is noted in the page, where a slow machine can't miss it.
        const signs = await room.page.evaluateHandle(() => {
            const seen = new Set<string>();
            const text = (selector: string): string =>
                `${document.querySelector(selector)?.textContent}`;
            const note = (): unknown =>
                seen.add(`${location.hash} ${text(".hold:not(:empty)")}: ${text("#hint")}`);
            new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
            return seen;
        });
        const sawSign = (sign: string): Promise<void> =>
            eventually(() => signs.evaluate((seen, wanted) => seen.has(wanted), sign), true);

        await room.page.hover('[data-cell="1"]');
        await mouse.down();
        await sawSign("#board=XO------- Edit: Keep holding for Edit, or let go.");
        await room.page.evaluate(() => (hand.now += 1500));
        await mouse.up();

        await room.page.hover('[data-cell="5"]');
        await mouse.down();
        await room.showsBoard(EMPTY);
        await mouse.up();
        await sawSign("#board=XO------- Clear: Keep holding for Clear, or let go.");
        assert.equal(await room.say("panel"), "ok board=......... state=x-to-move mode=edit");
    });

    test("held keys choose a mode, as on the panel", async (room) => {
        const { keyboard } = room.page;
        await room.open();
        for (const [mode, keys] of [
            ["Duel", ["2"]],
            ["Learn", ["4", "6"]],
        ] as const) {
            await Promise.all(keys.map((key) => keyboard.down(key)));
            await room.shows("#modes [aria-pressed=true]", mode);
            for (const key of keys) await keyboard.up(key);
        }
        await room.showsBoard(/^\.*X\.*$/);
    });

    test("the keyboard alone works the board, and can leave the console", async (room) => {
        await room.open();
        await room.keys("5");
        await room.page.focus("#connect");
        await room.keys("Tab", "Enter", "Space");
        await room.showsBoard("O...X....");
        await room.page.focus("#console summary");
        await room.keys("Enter");
        await room.has("#typed:focus");
        await room.keys("9", "Tab", "Tab", "Tab");
        await room.shows("label:has(:focus)", "Hide reasons");
        await room.keys("3");
        await room.showsBoard("O.X.X....");
    });

    // Firefox refuses the touches that Puppeteer sends it.
    if (!IN_FIREFOX)
        test(
            "a touch taps once",
            async (room) => {
                await room.open();
                for (const cell of [7, 3, 3]) await room.page.tap(`[data-cell="${cell}"]`);
                await room.showsBoard("..O...X..");
            },
            PHONE,
        );

    test("Hide reasons leaves only the verdict", async (room) => {
        await room.open();
        await room.press("Hide reasons");
        for (const [letter, board, verdict] of [
            ["A", "X...O...X", "In play"],
            ["H", "XXXXOOXOO", "Final"],
            ["G", "XXXOO...O", "Impossible"],
        ] as const) {
            await room.press(letter);
            await room.showsBoard(board, verdict);
            await room.shows("#reason", "The reason is hidden.");
            assert.equal(await room.page.$(".marked, [aria-label*=deciding]"), null);
            assert.equal(await room.page.$eval(".led", (led) => led.checkVisibility()), false);
        }
        await room.press("Fix");
        await room.shows("#aid-text", /^Fixed/);
        assert.notDeepEqual(await room.cells("marked"), []);

        await room.press("G", "Hide reasons");
        await room.showsBoard("XXXOO...O", "Impossible O moved after X won");
        await room.shows("#reason", /top row/);
        await room.marks([1, 2, 3]);
    });
});
