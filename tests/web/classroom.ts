// The built page in headless Chromium, as a person sees and works it.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { eventually, PATIENCE_MS } from "./eventually";

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const LAPTOP = { viewport: { width: 1280, height: 600 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const EMPTY = ".........";

const PAGE = pathToFileURL(`${process.env.BUILD}/referee.html`).href;

export function launch(): Promise<Browser> {
    return chromium.launch({ executablePath: process.env.CHROMIUM });
}

export class Classroom {
    constructor(readonly page: Page) {
        page.setDefaultTimeout(PATIENCE_MS);
    }

    /** Loads the page afresh, and waits for the chip's first verdict or question. */
    async open(address = ""): Promise<void> {
        await this.page.goto("about:blank");
        await this.page.goto(PAGE + address);
        await this.page.waitForSelector("#judgement[aria-busy=false]");
    }

    async press(...names: string[]): Promise<void> {
        for (const name of names)
            await this.page.getByRole("button", { name, exact: true }).click();
    }

    /** Clicks faster than any press could be taken for a hold, however slow the machine is. */
    async clickCells(...cells: number[]): Promise<void> {
        for (const cell of cells) {
            const box = await this.page.locator(`[data-cell="${cell}"]`).boundingBox();
            assert(box);
            await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
        }
    }

    /** The board as a screen reader hears it. */
    async board(): Promise<string> {
        const labels = await this.page.$$eval(".cell", (all) => all.map((cell) => cell.ariaLabel));
        return labels.map((label) => label?.split(", ")[1]?.replace("empty", ".")).join("");
    }

    /** The cells that have this class: `marked`, or `red` or `green` for their LED. */
    cells(kind: string): Promise<number[]> {
        return this.page.$$eval(`.cell.${kind}`, (all) => all.map((c) => Number(c.dataset.cell)));
    }

    /** The visible text of all that matches. */
    async text(selector: string): Promise<string> {
        const texts = await this.page.locator(`${selector} >> visible=true`).allInnerTexts();
        return texts.join(" ").replace(/\s+/g, " ").trim();
    }

    shows(selector: string, expected: string | RegExp): Promise<void> {
        return eventually(() => this.text(selector), expected);
    }

    async showsBoard(board: string | RegExp, verdict?: string): Promise<void> {
        await eventually(() => this.board(), board);
        if (verdict) await this.shows("[aria-busy=false] > h2", verdict);
    }

    marks(cells: number[]): Promise<void> {
        return eventually(() => this.cells("marked"), cells);
    }

    hideReasons(hidden: boolean): Promise<void> {
        return this.page.getByLabel("Hide reasons").setChecked(hidden);
    }

    async unfoldConsole(): Promise<void> {
        await this.page.getByText("Serial console").click();
        await this.page.waitForSelector(".xterm textarea:focus", { state: "attached" });
    }

    async type(text: string): Promise<void> {
        await this.page.locator(".xterm textarea").focus();
        await this.page.keyboard.type(text);
    }
}

type Body = (room: Classroom) => Promise<void>;
type Test = (name: string, body: Body, screen?: BrowserContextOptions) => void;

/** Each test gets a new tab, and fails if the page throws, logs an error or fetches anything. */
export function inBrowser(title: string, declare: (test: Test) => void): void {
    describe(title, () => {
        let browser: Browser;
        before(async () => {
            browser = await launch();
        });
        after(() => browser.close());
        declare((name, body, screen = LAPTOP) => it(name, () => runInTab(browser, screen, body)));
    });
}

async function runInTab(
    browser: Browser,
    screen: BrowserContextOptions,
    body: Body,
): Promise<void> {
    const page = await browser.newPage({ ...screen, offline: true });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
        "request",
        (request) => request.url().startsWith("file:") || faults.push(request.url()),
    );
    try {
        await body(new Classroom(page));
    } finally {
        await page.close();
        assert.deepEqual(faults, []);
    }
}
