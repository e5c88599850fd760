// The built page in a browser, as a person sees and works it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import type { ElementHandle, KeyInput, Page, Viewport } from "puppeteer-core";
import { timePresses } from "./clocks";
import { eventually } from "./eventually";

export const PROJECTOR: Viewport = { width: 1920, height: 1080 };
export const LAPTOP: Viewport = { width: 1280, height: 600 };
export const PHONE: Viewport = { width: 360, height: 740, hasTouch: true, isMobile: true };
export const EMPTY = ".........";

export const PAGE = pathToFileURL(`${process.env.BUILD}/referee.html`).href;

// An unhurried one.
const DOUBLE_CLICK_MS = 450;

const STARTED = "#judgement[aria-busy=false]";

type Target = string | ElementHandle<Element>;

export class Classroom {
    private timed?: Promise<unknown>;

    constructor(
        readonly page: Page,
        private readonly downloads: string,
    ) {}

    /** Runs tests/web/NAME.inject.ts ahead of the page's own script, at every load from here on. */
    async inject(name: string): Promise<void> {
        const script = readFileSync(`${process.env.WORK}/tests/web/${name}.inject.js`, "utf8");
        await this.page.evaluateOnNewDocument(new Function(script) as () => void);
    }

    /** Loads the page afresh, and waits for the chip's first verdict or question. */
    async open(address = ""): Promise<void> {
        this.timed ??= this.page.evaluateOnNewDocument(timePresses);
        await this.timed;
        if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
        await this.page.goto(PAGE + address);
        await this.has(STARTED);
    }

    /** Opens the page in another tab of the same browser, which then has the screen. */
    async newTab(address = ""): Promise<Classroom> {
        const other = new Classroom(await this.page.browserContext().newPage(), this.downloads);
        await other.page.setViewport(this.page.viewport());
        await other.open(address);
        return other;
    }

    async reload(): Promise<void> {
        await this.page.reload();
        await this.has(STARTED);
    }

    /** Waits until something matches, whether it can be seen or not. */
    has(selector: string): Promise<void> {
        return eventually(
            () => this.page.evaluate((s) => !!document.querySelector(s), selector),
            true,
        );
    }

    /** Waits for the enabled button, link, label or fold that has this text, or this aria-label. */
    async control(name: string): Promise<ElementHandle<HTMLElement>> {
        const find = (wanted: string): HTMLElement | undefined =>
            [...document.querySelectorAll<HTMLElement>("button, a, summary, label")].find(
                (control) =>
                    control.checkVisibility({ visibilityProperty: true }) &&
                    !control.matches(":disabled, [aria-disabled=true]") &&
                    [control.ariaLabel, control.textContent, control.firstChild?.textContent].some(
                        (text) => text?.replace(/\s+/g, " ").trim() === wanted,
                    ),
            );
        const found = await this.page.waitForFunction(find, { polling: 20 }, name).catch(() => {
            assert.fail(`There is no "${name}" to press.`);
        });
        return found as ElementHandle<HTMLElement>;
    }

    /** Clicks each with the mouse. On a phone it opens the menu for a view's name. */
    async press(...names: string[]): Promise<void> {
        for (const name of names) {
            const folded = (wanted: string): boolean =>
                [...document.querySelectorAll("#views a")].some(
                    (link) => link.textContent === wanted && !link.checkVisibility(),
                );
            if (await this.page.evaluate(folded, name)) await this.press("Menu");
            await this.click(await this.control(name));
        }
    }

    async click(target: Target): Promise<void> {
        const handle = typeof target === "string" ? await this.page.$(target) : target;
        assert(handle, `There is no ${target}.`);
        const { x, y } = await handle.evaluate((found) => {
            const scroll = (block: ScrollLogicalPosition): { x: number; y: number } => {
                found.scrollIntoView({ block });
                const { left, top, width, height } = found.getClientRects()[0] ?? new DOMRect();
                return { x: left + width / 2, y: top + height / 2 };
            };
            const near = scroll("nearest");
            const isCovered = document.elementFromPoint(near.x, near.y)?.closest("#notice");
            return isCovered ? scroll("center") : near;
        });
        await this.page.mouse.click(x, y);
    }

    /** The second half comes once `changed` has seen what the first one did. */
    async doubleClick(target: Target, changed: () => Promise<unknown>): Promise<void> {
        await this.click(target);
        await changed();
        await this.page.evaluate((pause) => void Object.assign(hand, { pause }), DOUBLE_CLICK_MS);
        await Promise.all([this.page.mouse.down(), this.page.mouse.up()]);
    }

    /** Presses a button that copies, and gives what it has put on the clipboard. */
    async copied(name: string): Promise<string> {
        await this.flashes(".copied", /^Copied$/, () => this.press(name));
        return this.clipboard();
    }

    /** Follows a link within the page, as when the address bar is edited. */
    async goTo(address: string): Promise<void> {
        await this.page.evaluate(async (to) => {
            const before = location.href;
            location.assign(to);
            if (location.href === before) return;
            await new Promise((heard) => addEventListener("hashchange", heard, { once: true }));
        }, address);
    }

    async back(): Promise<void> {
        await this.page.evaluate(() => history.back());
    }

    async focusConsole(): Promise<void> {
        if (!(await this.page.$("#console[open]"))) await this.press("Serial console");
        await this.click("#typed");
    }

    /** Enters a line in the console, and gives the reply. All earlier clicks have acted by then. */
    async say(line: string): Promise<string> {
        await this.focusConsole();
        const log = (): Promise<string> => this.page.$eval("textarea#log", ({ value }) => value);
        const { length } = await log();
        await this.type(`${line}\n`);
        const reply = async (): Promise<string> =>
            (await log()).slice(length).match(/^(ok|error|valid|invalid|yes|no)\b.*/m)?.[0] ?? "";
        await eventually(reply, /./);
        return reply();
    }

    async clickCells(...cells: number[]): Promise<void> {
        for (const cell of cells) await this.click(`[data-cell="${cell}"]`);
    }

    /** Types into whatever has the focus. */
    type(text: string): Promise<void> {
        return this.page.keyboard.type(text);
    }

    /** Presses keys such as "Enter" and "Control+a". */
    async keys(...chords: string[]): Promise<void> {
        for (const chord of chords) {
            const keys = chord.split("+").map((key) => (key === "Space" ? " " : key)) as KeyInput[];
            // Sent at once, so that a stall between them can't make a hold.
            await Promise.all([
                ...keys.map((key) => this.page.keyboard.down(key)),
                ...keys.reverse().map((key) => this.page.keyboard.up(key)),
            ]);
        }
    }

    /** Puts text on the real clipboard, with Ctrl-C. */
    async copy(text: string): Promise<void> {
        await this.page.evaluate((copied) => {
            const fill = (event: ClipboardEvent): void => {
                event.clipboardData?.setData("text/plain", copied);
                event.preventDefault();
            };
            addEventListener("copy", fill, { once: true, capture: true });
        }, text);
        await this.keys("Control+c");
    }

    async paste(text: string): Promise<void> {
        await this.copy(text);
        await this.keys("Control+v");
    }

    /** What is on the real clipboard, as Ctrl-V gives it. The page doesn't see that paste. */
    async clipboard(): Promise<string> {
        const pasted = await this.page.evaluateHandle(() => {
            const seen: { text?: string } = {};
            const take = (event: ClipboardEvent): void => {
                seen.text = event.clipboardData?.getData("text/plain");
                event.preventDefault();
                event.stopImmediatePropagation();
            };
            addEventListener("paste", take, { once: true, capture: true });
            return seen;
        });
        await this.keys("Control+v");
        await eventually(() => pasted.evaluate(({ text }) => text !== undefined), true);
        return pasted.evaluate(({ text }) => text ?? "");
    }

    /** Gives a file to the chooser that stands beside this button. */
    async choose(button: string, path: string): Promise<void> {
        const chooser = await (await this.control(button)).evaluateHandle((found) =>
            found.parentElement?.querySelector("input[type=file]"),
        );
        await (chooser as ElementHandle<HTMLInputElement>).uploadFile(path);
    }

    /** No browser lets a test drag from the desktop, so this sends the event that would come. */
    async drop(selector: string, name: string, text: string): Promise<void> {
        await this.page.$eval(
            selector,
            (target, file) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([file.text], file.name));
                target.dispatchEvent(
                    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
                );
            },
            { name, text },
        );
    }

    /** The file that the browser downloads for `action`. It must not be empty. */
    async saved(action: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
        await action();
        const path = (name: string): string => join(this.downloads, name);
        const isWhole = (): boolean => {
            const [name = "", ...others] = readdirSync(this.downloads);
            const partial = !name || others.length || /^\.|\.(crdownload|part)$/.test(name);
            return !partial && readFileSync(path(name)).length > 0;
        };
        await eventually(isWhole, true);
        const [name = ""] = readdirSync(this.downloads);
        const bytes = readFileSync(path(name));
        rmSync(path(name));
        return { name, bytes };
    }

    /** As puppeteer's `$$eval`, which is slow because it makes a handle for every match. */
    async all<Result, Given extends unknown[]>(
        selector: string,
        read: (found: HTMLElement[], ...given: Given) => Result,
        ...given: Given
    ): Promise<Result> {
        const found = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
        const call = `(${read})(${found}, ...${JSON.stringify(given)})`;
        return (await this.page.evaluate(call)) as Result;
    }

    /** The visible text of all that matches. A text box gives what it holds. */
    async text(selector: string): Promise<string> {
        const texts = await this.page.evaluate(
            (wanted) =>
                [...document.querySelectorAll<HTMLInputElement>(wanted)]
                    .filter((found) => found.checkVisibility({ visibilityProperty: true }))
                    .map((found) =>
                        found.matches("input, textarea")
                            ? found.value
                            : (found.innerText ?? found.textContent),
                    ),
            selector,
        );
        return texts.join(" ").replace(/\s+/g, " ").trim();
    }

    shows(selector: string, expected: string | RegExp): Promise<void> {
        return eventually(() => this.text(selector), expected);
    }

    /** For text that `action` shows only for a while. It is noted in the page, so it can't be missed. */
    async flashes(selector: string, expected: RegExp, action: () => Promise<void>): Promise<void> {
        const seen = await this.page.evaluateHandle(
            (wanted, pattern) => {
                const result = { found: false };
                const matches = (one: HTMLElement): boolean =>
                    one.checkVisibility() && new RegExp(pattern).test(one.innerText);
                const observer = new MutationObserver(() => {
                    result.found = [...document.querySelectorAll<HTMLElement>(wanted)].some(
                        matches,
                    );
                    if (result.found) observer.disconnect();
                });
                observer.observe(document.body, { subtree: true, childList: true });
                return result;
            },
            selector,
            expected.source,
        );
        await action();
        await eventually(
            async () => [expected, await seen.evaluate(({ found }) => found)],
            [expected, true],
        );
    }

    /** Waits for the part of the address that follows the file's name. */
    isAt(address: string): Promise<void> {
        return eventually(() => this.page.evaluate(() => location.search + location.hash), address);
    }

    /** The large board, as a screen reader hears it. */
    async board(): Promise<string> {
        const labels = await this.page.evaluate(() =>
            [...document.querySelectorAll("#cells .cell")].map((cell) => cell.ariaLabel),
        );
        return labels.map((label) => label?.split(", ")[1]?.replace("empty", ".")).join("");
    }

    /** The cells that have this class: `marked`, or `red` or `green` for their LED. */
    cells(kind: string): Promise<number[]> {
        return this.page.evaluate(
            (wanted) =>
                [...document.querySelectorAll<HTMLElement>(wanted)].map((c) =>
                    Number(c.dataset.cell),
                ),
            `#cells .${kind}`,
        );
    }

    async showsBoard(board: string | RegExp, verdict?: string): Promise<void> {
        await eventually(() => this.board(), board);
        if (verdict) await this.shows("[aria-busy=false] > h2", verdict);
    }

    marks(cells: number[]): Promise<void> {
        return eventually(() => this.cells("marked"), cells);
    }

    /** Checks contrast, labels and structure with axe. */
    async assertAccessible(): Promise<void> {
        if (!(await this.page.evaluate(() => "axe" in window)))
            await this.page.evaluate(`${axe.source};0`);
        const faults = await this.page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(
            ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((n) => id + ": " + n.html)))`);
        assert.deepEqual(faults, []);
    }

    /** By how many pixels the page can scroll. */
    overflow(): Promise<{ across: number; down: number }> {
        return this.page.$eval("html", (html) => ({
            across: html.scrollWidth - html.clientWidth,
            down: html.scrollHeight - html.clientHeight,
        }));
    }

    /** Those that match and are not wholly on the screen, or lie under something else. */
    outOfView(selector: string): Promise<string[]> {
        return this.all(selector, (all) =>
            all
                .filter((found) => {
                    if (!found.checkVisibility({ visibilityProperty: true })) return false;
                    const { left, top, width, height } = found.getBoundingClientRect();
                    const seen = [top + 2, top + height - 2].map((y) =>
                        found.contains(document.elementFromPoint(left + width / 2, y)),
                    );
                    return height > 0 && seen.includes(false);
                })
                .map((found) => found.outerHTML.slice(0, 80)),
        );
    }

    async assertFitsAcross(): Promise<void> {
        assert.equal((await this.overflow()).across, 0);
    }

    async picture(path: string, fullPage = false): Promise<void> {
        await this.page.screenshot({ path, fullPage });
    }
}
