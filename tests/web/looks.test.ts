// The page fits each screen, and passes axe's checks of contrast and labels.
import assert from "node:assert/strict";
import axe from "axe-core";
import { dependencies } from "../../board/web/package.json";
import { type Classroom, inBrowser, LAPTOP, PHONE, PROJECTOR } from "./classroom";

const SCREENS = {
    projector: PROJECTOR,
    "4:3 projector": { viewport: { width: 1024, height: 768 } },
    laptop: LAPTOP,
};

/** Goes through the fullest scenes. Board H has the longest reason. */
async function tour(room: Classroom, check: () => Promise<void>): Promise<void> {
    await room.open();
    await room.press("H");
    await room.shows("#state", "X won");
    await room.press("Path");
    await room.shows("#aid-text", /^Move 1/);
    await check();
    await room.unfoldConsole();
    await check();
    await room.press("Quiz");
    await room.shows("#score", /^Question 1/);
    await check();
}

async function overflow(room: Classroom): Promise<{ across: number; down: number }> {
    return room.page.$eval("html", (html) => ({
        across: html.scrollWidth - html.clientWidth,
        down: html.scrollHeight - html.clientHeight,
    }));
}

async function assertAccessible(room: Classroom): Promise<void> {
    const { violations } = await room.page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, []);
}

inBrowser("looks", (test) => {
    for (const [name, screen] of Object.entries(SCREENS)) {
        const fits = async (room: Classroom): Promise<void> =>
            assert.deepEqual(await overflow(room), { across: 0, down: 0 });
        test(`a ${name} needs no scrolling`, (room) => tour(room, () => fits(room)), screen);
    }

    const fitsAcross = async (room: Classroom): Promise<void> =>
        assert.equal((await overflow(room)).across, 0);
    test("a phone only scrolls down", (room) => tour(room, () => fitsAcross(room)), PHONE);

    test("axe finds no fault", async (room) => {
        await tour(room, () => assertAccessible(room));
        await room.press("Census");
        await room.shows("#counts b", /958/);
        await assertAccessible(room);
    });

    test("each bundled library's licence is in the page", async (room) => {
        await room.open();
        await room.press("Licences");
        const text = await room.text("#licences pre");
        const notices = text.split(/THE SOFTWARE\.(?: |$)/).filter(Boolean);
        assert.deepEqual(
            notices.map((notice) => /^(\S+) .*Copyright.*Permission/.exec(notice)?.[1]),
            Object.keys(dependencies),
        );
    });
});
