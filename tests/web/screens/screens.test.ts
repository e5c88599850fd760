// Every view fits each screen and can be read on it.
import assert from "node:assert/strict";
import type { Viewport } from "puppeteer-core";
import { inBrowser } from "../harness/browser";
import type { Classroom } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import { SCREENS, TOURS } from "./scenes";

const { phone, ...WIDE } = SCREENS;

// Firefox takes seconds to work out the styles of the hidden views.
const SHOWN = ".view:not([hidden])";

/** These are for the teacher who works the page, and a class need not read them. */
const SMALL_PRINT = "#hint, #drawer, #controls legend, #learner-school .buttons";

/** The views that a class watches. They fill the screen, and never scroll. */
const ONE_SCREEN = ["board", "tree", "census", "learner"];

const IN_VIEW = "button, summary, label, #reason, #hint";

/** The words in the view that are set smaller than this, a cell's label included. */
function smallerThan(room: Classroom, pixels: number): Promise<string[]> {
    return room.all(
        `${SHOWN} :not(${SMALL_PRINT}, :is(${SMALL_PRINT}) *)`,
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
    return room.all(`${SHOWN} :not(input, textarea, .scroll, #files-table)`, (all) =>
        all
            .filter(
                (found) =>
                    found.checkVisibility() &&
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

/** Resizing is much quicker than coming to each scene again. */
async function onWideScreens(
    room: Classroom,
    check: (screen: Viewport, name: string) => Promise<void>,
): Promise<void> {
    for (const [name, screen] of Object.entries(WIDE)) {
        await room.page.setViewport(screen);
        await eventually(
            () => room.page.evaluate(() => [innerWidth, innerHeight]),
            [screen.width, screen.height],
        );
        await check(screen, name);
    }
}

async function assertWhole(room: Classroom, where: string): Promise<void> {
    await room.assertFitsAcross();
    assert.deepEqual(await cutShort(room), [], where);
}

/** A low window has no room for a message, so what that covers must scroll clear instead. */
async function assertOneScreen(room: Classroom, screen: Viewport, where: string): Promise<void> {
    await room.assertFitsAcross();
    if (screen === WIDE["low window"] && (await room.text("#notice-text")))
        await room.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    else assert.equal((await room.overflow()).down, 0, where);
    assert.deepEqual(await room.outOfView(`${SHOWN} :is(${IN_VIEW}), #notice-text`), [], where);
    await room.page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await room.outOfView("header :is(a, button)"), [], where);
}

inBrowser("screens", (test) => {
    for (const [view, tour] of Object.entries(TOURS)) {
        test(
            `${view} can be read on a phone`,
            (room) => tour(room, (scene) => assertWhole(room, scene)),
            phone,
        );

        test(`${view} can be read on each wide screen`, (room) =>
            tour(room, (scene) =>
                onWideScreens(room, async (screen, name) => {
                    const where = `${scene}, on the ${name}`;
                    await assertWhole(room, where);
                    if (screen !== WIDE.laptop)
                        assert.deepEqual(await smallerThan(room, 18), [], where);
                    if (!ONE_SCREEN.includes(view)) return;
                    await assertOneScreen(room, screen, where);
                    const { bottom } = await boxOf(room, SHOWN);
                    assert(bottom > 0.82 * screen.height, `${where}, ends at ${bottom}.`);
                }),
            ));
    }

    test("a wide screen has every control in view, with the console and a message too", async (room) => {
        const allInView = (): Promise<void> =>
            onWideScreens(room, (screen, name) => assertOneScreen(room, screen, name));
        await TOURS.board(room, async () => {});
        await room.focusConsole();
        await allInView();
        await room.press("Dismiss");
        await allInView();
        await raiseNotice(room);
        await allInView();
    });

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
