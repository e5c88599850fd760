// The Lessons view: reading and printing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { inflateSync } from "node:zlib";
import { inBrowser, withoutBrowser } from "../harness/browser";
import { type Classroom, LAPTOP, PHONE } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import { HANDOUTS, Sheet } from "./sheets";

const LESSONS = ["1-judge", "2-solve", "3-program", "4-learn", "5-build"];

// By size, since puppeteer gives Firefox a named format in the wrong unit.
const PAPERS = {
    A4: { width: "21cm", height: "29.7cm" },
    Letter: { width: "21.59cm", height: "27.94cm" },
};

/** Firefox packs a PDF's objects into compressed streams. */
function pagesIn(pdf: Uint8Array): number | undefined {
    const text = Buffer.from(pdf).toString("latin1");
    const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)].map(
        ([, bytes = ""]) => inflateSync(Buffer.from(bytes, "latin1")),
    );
    return [text, ...packed].join().match(/\/Type\s*\/Page\b/g)?.length;
}

async function turnTo(room: Classroom, name: string): Promise<void> {
    await room.page.evaluate((hash) => location.assign(hash), `#lessons=${name}`);
    await room.has(`#lessons-sheet[data-name="${name}"]`);
}

inBrowser("lessons", (test) => {
    test("keep the key off the screen and the paper until it is asked for", async (room) => {
        await room.open("#lessons");
        await room.press("1. Could this board really happen?");
        await room.shows("#lessons-sheet", /^Aim\..* Answer key$/);
        const closed = pagesIn(await room.page.pdf(PAPERS.A4)) ?? 0;
        await room.page.focus("#lessons-sheet summary");
        await room.keys("Enter");
        await room.shows("#lessons-sheet", /576 games/);
        assert((pagesIn(await room.page.pdf(PAPERS.A4)) ?? 0) > closed);

        await room.page.evaluate(() => scrollTo(0, 0));
        await room.doubleClick("#lessons-twin", () => room.shows("#lessons-title", /^Worksheet 1/));
        await room.isAt("#lessons=1-worksheet");
        await room.page.focus("#lessons-title");
        await room.keys("Tab", "Tab", "Enter");
        await room.shows("#lessons-sheet", /^Aim\..* Answer key$/);

        await room.open("#lessons=6");
        await room.shows("#notice-text", /names no lesson/);
        await room.shows("#lessons-title", "Lessons");
    });

    test("Back from a board returns to the same place in the key", async (room) => {
        const BOARD = '#lessons-sheet [data-cells="XXOOOXXO."]';
        const place = (): Promise<unknown> =>
            room.page.$eval(BOARD, (board) => ({
                top: Math.round(board.getBoundingClientRect().top),
                isSeen: board.checkVisibility(),
                hasFocus: board === document.activeElement,
            }));
        await room.open("#lessons=1");
        await room.press("Answer key");
        await room.page.focus(BOARD);
        const before = await place();
        await room.click(BOARD);
        await room.showsBoard("XXOOOXXO.");
        await room.press("Clear", "Lessons", "2. Count it, and solve it");
        await room.shows("#lessons-title", /^2\./);
        await room.page.evaluate(() => history.go(-3));
        await room.shows("#lessons-title", /^1\./);
        await eventually(place, before);

        // So does a reload, there or on the board.
        await room.reload();
        await eventually(place, before);
        await room.click(BOARD);
        await room.showsBoard("XXOOOXXO.");
        await room.reload();
        await room.back();
        await room.shows("#lessons-title", /^1\./);
        await eventually(place, before);

        // A new visit starts at the top, with the key closed.
        await room.press("All lessons", "1. Could this board really happen?");
        await room.shows("#lessons-sheet", /^Aim\..* Answer key$/);
        assert.equal(await room.page.evaluate(() => scrollY), 0);
    });

    test("print each handout on one page, A4 or Letter", async (room) => {
        await room.open("#lessons");
        for (const name of Object.keys(HANDOUTS)) {
            await turnTo(room, name);
            for (const [format, size] of Object.entries(PAPERS))
                assert.equal(pagesIn(await room.page.pdf(size)), 1, `${name} on ${format}`);
        }
    });

    test(
        "fit a phone, with every picture",
        async (room) => {
            await room.open("#lessons");
            await room.assertAccessible();
            for (const name of [..."12345", ...Object.keys(HANDOUTS), "starters", "breadboard"]) {
                await turnTo(room, name);
                if (name.length === 1) await room.press("Answer key");
                await room.assertFitsAcross();
                if (/^3$|card|starters/.test(name)) await room.assertAccessible();
            }
            const drawn = await room.page.$$eval("#lessons-sheet img", (images) =>
                Promise.all(images.map((image) => image.decode())),
            );
            assert.equal(drawn.length, 4);
        },
        PHONE,
    );

    test("name only controls that the page has", async (room) => {
        await room.open("#learner");
        await room.press("Play the learner");
        await room.control("New game");
        await room.press("Forget");
        await room.control("Forget it all");
        const labels = await room.all("#views a, button, label, option, a.button", (all) =>
            all.flatMap((one) => [one.textContent?.trim(), one.firstChild?.textContent?.trim()]),
        );
        const known = [...labels, "Play the learner"];
        for (const name of ["README", "starters", ...LESSONS]) {
            const [plan = ""] = new Sheet(name).text.split("<details>");
            // Bold that opens a paragraph is a heading.
            for (const [bold] of plan.matchAll(/(?<= \*\*|[^\n]\n\*\*)\w[^*]*(?=\*\*)/g))
                assert(known.includes(bold.replace(/\s+/g, " ")), `${name}.md names "${bold}".`);
        }
    });

    for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE }))
        test(
            `2: on a ${name}, a line leads from each board of the tree up to its parent`,
            async (room) => {
                await room.open("#lessons=2-worksheet");
                const branches = await room.all(".tree .tree > li", (all) =>
                    all.map((branch) => {
                        const above = branch.parentElement?.previousElementSibling as Element;
                        const [child, parent] = [branch, above].map(
                            (part) => part.querySelector(".grid") as Element,
                        ) as [Element, Element];
                        const hasLine = (from: Element, part: string, board: Element): boolean => {
                            const { width, borderRightStyle } = getComputedStyle(from, part);
                            const x = from.getBoundingClientRect().left + Number.parseFloat(width);
                            const { left, right } = board.getBoundingClientRect();
                            return borderRightStyle === "solid" && left < x && x < right;
                        };
                        const joined =
                            hasLine(above, "::after", parent) && hasLine(branch, "::before", child);
                        const names = [above, branch].map(
                            (part) => part.querySelector("figcaption")?.textContent,
                        );
                        return names.join(joined ? " > " : " / ");
                    }),
                );
                assert.deepEqual(branches, [
                    "T > X plays 7",
                    "X plays 7 > O plays 8",
                    "X plays 7 > O plays 9",
                    "T > X plays 8",
                    "X plays 8 > O plays 7",
                    "X plays 8 > O plays 9",
                    "T > X plays 9",
                ]);
            },
            screen,
        );
});

withoutBrowser("the lessons' sheets", () => {
    for (const name of LESSONS)
        it(`${name} has an aim, and its plan fills 45 minutes`, () => {
            const lesson = new Sheet(name);
            lesson.claim(/\*\*Aim\.\*\*/);
            const spans = lesson.table("Minutes").map(([span]) => span);
            assert.equal(spans.join().replace(/–(\d+),\1(?=–)/g, ""), "0–45");
        });

    for (const [name, file] of Object.entries(HANDOUTS))
        it(`${file} is one page, and of today's text`, () => {
            const pdf = readFileSync(`docs/handouts/${file}`);
            assert(pdf.includes(new Sheet(name).edition), "Run `make web-handouts`.");
            assert.equal(pagesIn(pdf), 1);
        });
});
