// The second half of a double click does no harm, and no control moves under the pointer.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { type Classroom, LAPTOP, PHONE } from "../harness/classroom";
import { stopClock } from "../harness/clocks";

/** The second half comes once the story reads so. */
async function twice(room: Classroom, target: string | number, story: RegExp): Promise<void> {
    await room.doubleClick(
        typeof target === "number" ? `[data-cell="${target}"]` : await room.control(target),
        () => room.shows("#story", story),
    );
}

function places(room: Classroom, selector: string): Promise<string> {
    return room.all(selector, (all) =>
        all
            .map((control) => control.getBoundingClientRect())
            .map(({ left, top }) => [left, top + scrollY].map(Math.round))
            .join(" "),
    );
}

inBrowser("a double click", (test) => {
    test("on an answer or for the next board skips nothing", async (room) => {
        await room.open("#quiz=42");
        await room.page.evaluate(stopClock);
        for (const [target, story, state] of [
            ["Final", /of 1/, /state=(?!hidden).* asked=1 /],
            ["Next board", /Question 2/, /state=hidden .* asked=2 /],
            [1, /of 2/, /state=(?!hidden).* asked=2 /],
            [2, /Question 3/, /state=hidden .* asked=3 /],
        ] as const) {
            // By the page's clock the last result's own second of grace is over.
            await room.page.evaluate(() => (clock.now += 2000));
            await twice(room, target, story);
            assert.match(await room.say("panel"), state);
        }
    });

    test("on the winning move leaves the result", async (room) => {
        await room.open("#play=duel");
        await room.clickCells(1, 4, 2, 5);
        // By the page's clock the result's own second of grace is over.
        await room.page.evaluate(stopClock);
        await room.doubleClick('[data-cell="3"]', async () => {
            await room.shows("#standing", "X won.");
            await room.page.evaluate(() => (clock.now += 2000));
        });
        assert.equal(await room.say("panel"), "ok board=XXXOO.... state=x-won mode=duel");
    });

    test("on Fix, on Done or on a cell during Path changes nothing more", async (room) => {
        await room.open("#board=X-X-O-X-X");
        const fixed = /^ok board=X.X.O.X.O /;
        await twice(room, "Fix", /Fixed/);
        assert.match(await room.say("panel"), fixed);
        await room.shows("#aid-text", /^Fixed/);
        for (const target of ["Done", 2]) {
            await room.press("Path");
            await room.shows("#aid-text", /^Move 1/);
            await twice(room, target, /^(?!.*Move 1)/);
            assert.match(await room.say("panel"), fixed);
            await room.shows("#aid-text", "");
        }
    });

    test("on a way to the board presses nothing there", async (room) => {
        const board = "XO..X....";
        const isShown = (): Promise<void> => room.shows("#state", "O to move");
        await room.open("#tree=XO--X----");
        await room.shows("#tree-games", /games/);
        await room.doubleClick(await room.control("Open on the board"), isShown);
        assert.match(await room.say("panel"), /^ok board=XO\.\.X\.{4} .* mode=edit/);

        await room.goTo("#lessons=1-worksheet");
        await room.doubleClick('[data-cells="X...O...X"]', isShown);
        assert.match(await room.say("panel"), /^ok board=X\.{3}O\.{3}X .* mode=edit/);

        await room.goTo("#files");
        await room.has("#files-input textarea");
        await room.paste(`${board}\n`.repeat(9));
        await room.shows("#files-totals", /^All: 9/);
        await room.doubleClick("#files-table tr:nth-child(5) td:last-child", isShown);
        assert.match(await room.say("panel"), /^ok board=XO\.\.X\.{4} .* mode=edit/);
    });

    test(
        "on a phone's menu or on Dismiss presses nothing below",
        async (room) => {
            await room.open("#board=XO--X----");
            await room.press("Tree", "Menu");
            await room.doubleClick(await room.control("Board"), () => room.shows("#state", /O/));
            await room.goTo("#board=XXQ");
            await room.doubleClick("#dismiss", () => room.shows("#notice", ""));
            assert.match(await room.say("panel"), /^ok board=XO\.\.X\.{4} /);
            await room.shows("#connect, #notice", "Connect a board");
        },
        PHONE,
    );

    for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE }))
        test(
            `finds each control where it was, on a ${name}`,
            async (room) => {
                const stay = async (
                    selector: string,
                    ...steps: [string, RegExp][]
                ): Promise<void> => {
                    const before = await places(room, selector);
                    for (const [control, result] of steps) {
                        await room.press(control);
                        await room.shows("#story", result);
                        assert.equal(await places(room, selector), before, control);
                    }
                };
                await room.open("#board=XXQ");
                await stay(
                    ".cell, #controls button",
                    ["H", /X won/],
                    ["Path", /Move 1/],
                    ["G", /after/],
                    ["Fix", /Fixed/],
                    ["Easy", /Your turn/],
                    ["Best", /Best:/],
                    ["Quiz", /Question 1/],
                );
                await stay("#quiz button", ["Final", /Right|Wrong/], ["Next board", /Question 2/]);
                await room.press("H", "Path");
                await room.shows("#aid-text", /^Move 1/);
                await stay("#aid button", ["Next move", /Move 2/], ["Back", /Move 1/]);
            },
            screen,
        );
});
