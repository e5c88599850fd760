// One serial line, shared by turns. Between turns the chip has no half-typed line and no open grid,
// and its settings are the page's own, so no turn can spoil another.
import { type Fields, type Line, LineReader } from "./lines";
import { Lacking, type Port, Refusal, Trouble } from "./port";

export const CTRL_C = "\x03";
const PATIENCE_MS = 5000;
const QUIET_MS = 60;
const PROBE_MS = 1000;

/** The page misspells no command and no choice, so these mean that the board doesn't have it. */
const LACKING = /^error (absent|command|argument)\b/;

export const NOT_ANSWERING = "The board has stopped answering. Press its reset button.";

/**
 * The page's settings. Their replies, in this order, also mark where all earlier output ends.
 * An image may lack the console.
 */
const SETTINGS = [
    ["console", "off"],
    ["watch", "on"],
    ["first", "x"],
] as const;

/** The chip restarted or the link was closed, so a request has lost its point. */
export class Interrupted extends Error {}

export class Link {
    /** Gets each event and reply the moment that it arrives, whoever's turn it is. */
    onLine: (line: Line) => void = () => {};
    /** The board had stopped answering, and has been heard again. */
    onRevival: () => void = () => {};

    private readonly reader = new LineReader();
    private lastTurn: Promise<unknown> = Promise.resolve();
    /** Lines that the present turn has yet to read. Between turns there is none. */
    private inbox?: Line[];
    private wake: () => void = () => {};
    private settled = false;
    private closed = false;
    /** Runs while the board doesn't answer, so that it is noticed when it does again. */
    private probing?: ReturnType<typeof setInterval>;

    constructor(private readonly port: Port) {
        port.onBytes = (bytes) => this.receive(bytes);
    }

    /** Ends the link, and leaves its port open. */
    detach(): void {
        this.closed = true;
        clearInterval(this.probing);
        this.wake();
    }

    async close(): Promise<void> {
        this.detach();
        await this.port.close();
    }

    /** Stops a long command, such as `train`, whoever's turn it is. Its reply still comes. */
    interrupt(): void {
        this.send(CTRL_C);
    }

    /** Waits for the line to be free. The methods below may only be used inside a turn. */
    turn<Result>(work: () => Promise<Result>): Promise<Result> {
        const result = this.lastTurn.then(async () => {
            this.inbox = [];
            try {
                if (!this.settled) await this.recover();
                return await work();
            } finally {
                this.inbox = undefined;
            }
        });
        this.lastTurn = result.catch(() => {});
        return result;
    }

    send(text: string): void {
        this.reader.noteSent(text);
        if (!this.closed) this.port.write(new TextEncoder().encode(text));
    }

    /** Sends one command. An `error` reply is thrown, as Lacking or as a Refusal. */
    async ask(command: string, onText: (text: string) => void = () => {}): Promise<Fields> {
        this.send(`${command}\n`);
        const { name, whole, fields } = await this.nextReply((line) => {
            if (line.kind === "text") onText(line.whole.slice(1).trim());
        });
        if (name !== "error") return fields;
        throw LACKING.test(whole) ? new Lacking() : new Refusal(whole);
    }

    async nextReply(onOther: (line: Line) => void): Promise<Line> {
        for (;;) {
            const line = await this.expectLine();
            if (line.kind === "reply") return line;
            onOther(line);
        }
    }

    /** Drops unfinished input and restores the settings. `show` gets the output still to come. */
    async settle(show: (line: Line) => void = () => {}): Promise<void> {
        this.settled = false;
        this.send(CTRL_C + SETTINGS.map(([name, value]) => `${name} ${value}\n`).join(""));
        const held: Line[] = [];
        const heldAreOurs = (): boolean =>
            held.every((line, i) =>
                line.name === "ok"
                    ? line.fields[SETTINGS[i]?.[0] ?? ""]
                    : !i && line.whole.startsWith("error absent"),
            );
        while (held.length < SETTINGS.length) {
            const line = await this.expectLine();
            if (line.kind !== "reply") show(line);
            else held.push(line);
            while (!heldAreOurs()) held.splice(0, 1).forEach(show);
        }
        this.settled = true;
    }

    /** The next line, or nothing if none comes in time. */
    async nextLine(patienceMs: number): Promise<Line | undefined> {
        if (!this.inbox?.length && !this.closed) {
            let timer: ReturnType<typeof setTimeout> | undefined;
            await new Promise<void>((resolve) => {
                this.wake = resolve;
                timer = setTimeout(resolve, patienceMs);
            });
            clearTimeout(timer);
        }
        const line = this.inbox?.shift();
        if (this.closed || line?.name === "ready") throw new Interrupted();
        return line;
    }

    // A request that was given up may be answered yet, and even look like the settings' replies.
    private async recover(): Promise<void> {
        await this.settle();
        while (await this.nextLine(QUIET_MS));
    }

    private async expectLine(): Promise<Line> {
        const line = await this.nextLine(PATIENCE_MS);
        if (line) return line;
        this.settled = false;
        this.probing ??= setInterval(() => this.inbox || this.send(`${CTRL_C}info\n`), PROBE_MS);
        throw new Trouble(NOT_ANSWERING);
    }

    private receive(bytes: Uint8Array): void {
        if (this.closed) return;
        for (const line of this.reader.take(bytes)) {
            if (line.name === "ready") this.settled = false;
            this.inbox?.push(line);
            this.wake();
            this.onLine(line);
            if (this.probing === undefined) continue;
            clearInterval(this.probing);
            this.probing = undefined;
            this.onRevival();
        }
    }
}
