// The one file, and the way from view to view.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { it } from "node:test";
import { inBrowser, withoutBrowser } from "../harness/browser";
import { type Classroom, PAGE, PHONE } from "../harness/classroom";

const { BUILD, WORK } = process.env;

function views(room: Classroom): Promise<{ title: string; name: string }[]> {
    return room.page.$$eval("#views a", (links) =>
        links.map(({ text, hash }) => ({ title: text, name: hash.slice(1) })),
    );
}

async function isOnlyView(room: Classroom, name: string): Promise<void> {
    await room.has(`#${name}-view:not([hidden])`);
    assert.equal((await room.page.$$(".view:not([hidden]), #views [aria-current]")).length, 2);
}

withoutBrowser("the page's file", () => {
    it("is under 1 MB", () => assert(statSync(`${BUILD}/referee.html`).size < 1_000_000));

    it("holds nothing from a package", () => {
        const sources = Object.keys(
            JSON.parse(readFileSync(`${WORK}/web/page.json`, "utf8")).inputs,
        );
        assert(sources.includes("board/web/main.ts"));
        assert.deepEqual(
            sources.filter((path) => path.includes("node_modules")),
            [],
        );
    });
});

inBrowser("the views", (test) => {
    test("the keyboard reaches each, and axe finds no fault in any", async (room) => {
        await room.open("#board=XXXOO----");
        for (const { name } of (await views(room)).slice(1)) {
            await room.page.focus(`#views [href="#${name}"]`);
            await room.keys("Enter");
            await isOnlyView(room, name);
            await room.has(`#${name}-view h1:focus`);
            await room.assertFitsAcross();
            await room.assertAccessible();
        }
        await room.keys("9");
        await room.press("Board");
        await room.isAt("#board=XXXOO----");
        await room.showsBoard("XXXOO....");
    });

    test(
        "a phone's menu leads to each, and each fits and outlasts a reload",
        async (room) => {
            await room.open();
            for (const { title, name } of (await views(room)).slice(1)) {
                await room.press(title);
                await isOnlyView(room, name);
                await room.shows("#views", "");
                await room.assertFitsAcross();
            }
            const address = new URL(await room.page.evaluate(() => location.href)).hash;
            await room.reload();
            await isOnlyView(room, address.slice(1).replace(/=.*/, ""));
        },
        PHONE,
    );

    test("a browser without WebAssembly is told so", async (room) => {
        await room.page.evaluateOnNewDocument(() => Reflect.deleteProperty(window, "WebAssembly"));
        await room.page.goto(PAGE);
        await room.shows("#notice-text", /has WebAssembly switched off/);
    });

    test("a refused copy is complained of until one succeeds", async (room) => {
        await room.open("#quiz=42");
        await room.page.evaluate(() => {
            navigator.clipboard.writeText = () =>
                Promise.reject(new DOMException("", "NotAllowedError"));
        });
        await room.press("Copy link");
        await room.shows("#notice-text", /didn't let the page copy/);
        await room.page.evaluate(() => Reflect.deleteProperty(navigator.clipboard, "writeText"));
        assert.match(await room.copied("Copy link"), /#quiz=42$/);
        await room.shows("#notice-text", "");
    });
});
