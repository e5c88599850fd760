// Every view fits each screen and can be read on it.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import type { Classroom } from "../harness/classroom";
import { SCREENS, TOURS } from "./scenes";

const { phone, ...WIDE } = SCREENS;

/** These are for the teacher who works the page, and a class need not read them. */
const SMALL_PRINT = "#hint, #drawer, #controls legend, #learner-school .buttons";

/** The views that a class watches. They fill the screen, and never scroll. */
const ONE_SCREEN = ["board", "tree", "census", "learner"];

/** The words in the view that are set smaller than this, a cell's label included. */
function smallerThan(room: Classroom, pixels: number): Promise<string[]> {
    return room.page.$$eval(
        `main :not(${SMALL_PRINT}, :is(${SMALL_PRINT}) *)`,
        (all, least) =>
            all.flatMap((found) => {
                const label = found.getAttribute("data-label");
                const texts = [...found.childNodes].filter((node) => node instanceof Text);
                const words = label || texts.map(({ data }) => data.trim()).join("");
                const { fontSize } = getComputedStyle(found, label ? "::after" : null);
                const isSmall = words && Number.parseFloat(fontSize) < least;
                return isSmall && found.checkVisibility() ? [`${fontSize}: ${words}`] : [];
            }),
        pixels,
    );
}

/** Those that hold more than they show. Text boxes and long tables are meant to scroll. */
function cutShort(room: Classroom): Promise<string[]> {
    return room.page.$$eval("main :not(input, textarea, .scroll, #files-table)", (all) =>
        all
            .filter(
                (found) =>
                    getComputedStyle(found).clipPath === "none" && // not for screen readers alone
                    getComputedStyle(found).display !== "inline" && // which never clips
                    /auto|hidden/.test(getComputedStyle(found).overflow) &&
                    (found.scrollHeight > found.clientHeight + 1 ||
                        found.scrollWidth > found.clientWidth + 1),
            )
            .map((found) => found.outerHTML.slice(0, 80)),
    );
}

function boxOf(room: Classroom, selector: string): Promise<{ width: number; bottom: number }> {
    return room.page.$eval(selector, (found) => found.getBoundingClientRect().toJSON());
}

async function raiseNotice(room: Classroom): Promise<void> {
    await room.goTo(`#board=${"W".repeat(30)}`);
    await room.shows("#notice-text", /^The link/);
}

inBrowser("screens", (test) => {
    for (const [name, screen] of Object.entries(SCREENS))
        for (const [view, tour] of Object.entries(TOURS)) {
            // A view that scrolls only has to fit across, so the narrowest screens decide.
            if (screen.width > 1024 && !ONE_SCREEN.includes(view)) continue;
            test(
                `${view} can be read on the ${name}`,
                (room) =>
                    tour(room, async (scene) => {
                        await room.assertFitsAcross();
                        assert.deepEqual(await cutShort(room), [], scene);
                        if (screen === phone) return;
                        if (screen.height >= 768)
                            assert.deepEqual(await smallerThan(room, 18), [], scene);
                        if (!ONE_SCREEN.includes(view)) return;
                        assert.equal((await room.overflow()).down, 0, scene);
                        const { bottom } = await boxOf(room, `#${view}-view`);
                        assert(bottom > 0.82 * screen.height, `${scene} ends at ${bottom}.`);
                    }),
                screen,
            );
        }

    for (const [name, screen] of Object.entries(WIDE))
        test(
            `the ${name} has every control in view, with the console and a message too`,
            async (room) => {
                const allInView = async (): Promise<void> => {
                    const parts = "button, summary, label, #reason, #hint, #notice-text";
                    assert.deepEqual(await room.overflow(), { across: 0, down: 0 });
                    assert.deepEqual(await room.outOfView(parts), []);
                };
                await TOURS.board(room, allInView);
                await room.focusConsole();
                await allInView();
                await raiseNotice(room);
                await allInView();
            },
            screen,
        );

    test(
        "a phone shows a large board together with its reason and its aid",
        (room) =>
            TOURS.board(room, async (scene) => {
                await room.page.evaluate(() => scrollTo(0, 0));
                assert((await boxOf(room, "#cells")).width >= 240, scene);
                assert.deepEqual(
                    await room.outOfView(".cell, #reason, #aid, #restart-quiz"),
                    [],
                    scene,
                );
            }),
        phone,
    );

    for (const height of [740, 664, 600])
        test(
            `a letter leaves the board and its reason in view, on a phone ${height} pixels high`,
            async (room) => {
                await room.open();
                await room.press("H");
                await room.showsBoard("XXXXOOXOO", "Final X won");
                assert.deepEqual(await room.outOfView(".cell, #reason"), []);
            },
            { ...phone, height },
        );

    test(
        "a message on a phone covers neither Menu nor its links, nor anything for good",
        async (room) => {
            await room.open();
            await raiseNotice(room);
            await room.press("Menu");
            assert.deepEqual(await room.outOfView("header :is(a, button), #notice-text"), []);
            await room.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
            assert.deepEqual(await room.outOfView("#drawer :is(summary, label)"), []);
        },
        phone,
    );

    test("axe finds no fault", async (room) => {
        await TOURS.board(room, () => room.assertAccessible());
        await room.focusConsole();
        await room.assertAccessible();
    });
});
