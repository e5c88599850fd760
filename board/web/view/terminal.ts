// The console on the screen. A line is edited here and reaches the chip only when it is entered, so
// the page can use the serial line meanwhile.
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { PROMPT } from "../link/lines";
import { element } from "./dom";

const WELCOME = "# Type a board such as XXXOO...O, or help, and press Enter.";
const WIPE_LINE = "\r\x1b[K";
const UP = "\x1b[A";
const DOWN = "\x1b[B";
const SCROLLBACK_LINES = 5000;

function printable(text: string): string {
    return text.replace(/[^ -~]/gu, (character) => (/\s/.test(character) ? " " : "?"));
}

/** Tab leaves the console, and Ctrl-V pastes and Ctrl-C copies as anywhere else on a page. */
function isForBrowser(event: KeyboardEvent, selected: boolean): boolean {
    const shortcut = event.ctrlKey && (event.key === "v" || (event.key === "c" && selected));
    return event.key === "Tab" || shortcut;
}

export class ConsoleView {
    onLines: (lines: string[]) => void = () => {};
    onCancel: () => void = () => {};

    private readonly terminal = new Terminal({
        screenReaderMode: true,
        scrollback: SCROLLBACK_LINES,
        fontFamily: "ui-monospace, Consolas, 'DejaVu Sans Mono', monospace",
        theme: { background: "#1f262d", foreground: "#f2f0ea" },
    });
    private readonly fit = new FitAddon();
    private typed = "";
    private readonly history: string[] = [];
    private recalled = 0;

    constructor() {
        const { terminal } = this;
        terminal.loadAddon(this.fit);
        terminal.onData((data) => this.take(data));
        terminal.attachCustomKeyEventHandler((key) => !isForBrowser(key, terminal.hasSelection()));
        this.print(WELCOME);

        const fold = element<HTMLDetailsElement>("#console");
        fold.addEventListener("toggle", () => {
            if (!fold.open) return;
            this.layOut();
            terminal.focus();
        });
        addEventListener("resize", () => fold.open && this.layOut());
    }

    /** Prints a line above the one that is being typed. */
    print(text: string): void {
        this.terminal.write(`${WIPE_LINE}${printable(text)}\r\n`);
        this.redraw();
    }

    // xterm.js measures its font on opening, which it can't do while folded away.
    private layOut(): void {
        const screen = element("#terminal");
        this.terminal.options.fontSize = Number.parseFloat(getComputedStyle(screen).fontSize);
        if (!this.terminal.element) this.terminal.open(screen);
        this.fit.fit();
    }

    // Only the end of a long line is shown, so that it never wraps and one wipe removes it.
    private redraw(): void {
        const room = this.terminal.cols - PROMPT.length - 1;
        this.terminal.write(WIPE_LINE + PROMPT + printable(this.typed).slice(-room));
    }

    private take(data: string): void {
        if (data === UP || data === DOWN) this.recall(data === UP ? -1 : 1);
        else if (data === "\x7f" || data === "\b") this.typed = this.typed.replace(/.$/su, "");
        else if (data === "\x15") this.typed = "";
        else if (data === "\x03") this.cancel();
        else if (data.includes("\r")) this.enter(this.typed + data.replace(/\r$/, ""));
        else if (!/^[^\t -\u{10ffff}]/u.test(data)) this.typed += data;
        this.redraw();
    }

    private recall(step: number): void {
        this.recalled = Math.max(0, Math.min(this.history.length, this.recalled + step));
        this.typed = this.history[this.recalled] ?? "";
    }

    private cancel(): void {
        this.print(`${PROMPT}${this.typed}^C`);
        this.typed = "";
        this.onCancel();
    }

    private enter(text: string): void {
        const lines = text.split("\r");
        this.typed = "";
        this.print(PROMPT + (lines.length > 1 ? `(${lines.length} pasted lines)` : text));
        if (text && lines.length === 1) this.history.push(text);
        this.recalled = this.history.length;
        this.onLines(lines);
    }
}
