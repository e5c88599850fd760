// The person's turns on the line. Each opens the chip's console, puts back what the person had left
// there, passes on what they typed, and closes it again.
import uart from "../../../hal/uart.h";
import { defined } from "../parts/header";
import { counted } from "../parts/words";
import { type Line, PROMPT } from "./lines";
import type { Link } from "./link";
import { type Request, readPaste } from "./paste";
import { BAUD_RATE, Lacking, pause } from "./port";

// The prompt says that the chip has finished. None comes after a line that closes the console.
const PROMPT_PATIENCE_MS = 3000;

// After `play`, the chip takes a lone digit for a tap only if the wire was quiet for 100 ms.
const LONE_DIGIT = /^\s*\d\s*$/;
const QUIET_MS = 150;

const WINDOW = Number(defined(uart, "UART_WINDOW"));

const BAUD_REFUSAL = `# Not sent: the page keeps the port at ${BAUD_RATE} baud.`;

function bytesIn(requests: Request[]): number {
    return requests.reduce((sum, { text }) => sum + text.length, 0);
}

/** Cuts off the next boards, up to half a window of them, or else one request of another kind. */
function nextBatch(requests: Request[], from: number): Request[] {
    let end = from;
    while (
        requests[end]?.kind === "board" &&
        bytesIn(requests.slice(from, end + 1)) <= WINDOW / 2
    ) {
        end++;
    }
    return requests.slice(from, Math.max(end, from + 1));
}

export class Conversation {
    /** The replies to what was entered last, and nothing else. */
    answers: string[] = [];

    private first = "x";
    private watching = false;
    private cancels = 0;
    private isSpeaking = false;
    /** Typed lines that have had no reply yet, such as the rows of an open grid. */
    private unanswered: string[] = [];

    constructor(
        private readonly link: Link,
        private readonly print: (text: string) => void,
    ) {}

    /** Sends one typed line, or all the lines of a paste. */
    say(lines: string[]): Promise<void> {
        const { cancels } = this;
        return this.link.turn(async () => {
            if (lines.some((line) => /^\W*baud\W.*\d/i.test(line))) return this.print(BAUD_REFUSAL);
            await this.link.ask(`first ${this.first}`);
            this.answers = [];
            this.isSpeaking = true;
            const speech =
                lines.length > 1
                    ? this.paste(lines, () => cancels !== this.cancels)
                    : this.type(lines[0] ?? "");
            await speech.finally(() => {
                this.isSpeaking = false;
            });
            await this.link.settle((line) => this.show(line));
            // After `watch off` the page may have missed a change.
            await this.link.ask("panel");
        });
    }

    /** Ctrl-C: stops a paste or a long command, and drops an open grid. */
    cancel(): Promise<void> {
        this.cancels++;
        if (this.isSpeaking) this.link.interrupt();
        return this.link.turn(async () => {
            this.unanswered = [];
        });
    }

    private async type(text: string): Promise<void> {
        const hasConsole = await this.link.ask("console on").catch((failure: unknown) => {
            if (!(failure instanceof Lacking)) throw failure;
        });
        if (!hasConsole) return this.typeWithoutConsole(text);
        await this.untilPrompt();
        for (const line of this.unanswered) {
            this.link.send(`${line}\n`);
            await this.untilPrompt();
        }
        if (LONE_DIGIT.test(text)) await pause(QUIET_MS);
        else if (this.mayStayOpen(text)) this.unanswered.push(text);
        this.link.send(`${text}\n`);
        await this.untilPrompt((line) => this.show(line));
    }

    /** With no prompt to wait for, the page's own reader says whether a reply is due. */
    private async typeWithoutConsole(text: string): Promise<void> {
        const lines = [...this.unanswered, text];
        const requests = await readPaste(lines);
        this.unanswered = requests.length ? [] : lines;
        await this.exchange(requests, () => "");
    }

    /** Sends with the console off, and leaves nothing open. */
    private async paste(lines: string[], isStopped: () => boolean): Promise<void> {
        const typed = this.unanswered.splice(0);
        const numberOf = ({ index }: Request): number =>
            Math.min(index + 1 - typed.length, lines.length);
        const requests = await readPaste([...typed, ...lines, "end"]);
        const place = (request: Request): string => `line ${numberOf(request)}: `;
        const unsent = await this.exchange(requests, place, isStopped);
        if (!unsent) return;
        const done = (numberOf(unsent) - 1).toLocaleString("en");
        this.print(`# Stopped after ${done} of ${counted(lines.length, "line")}.`);
    }

    /**
     * Two batches of boards fit the chip's window, so one is sent while the other is answered. All
     * else goes alone: a command takes long, and with input waiting an error has no sentence.
     * Gives the first request that was left out.
     */
    private async exchange(
        requests: Request[],
        place: (request: Request) => string,
        isStopped = (): boolean => false,
    ): Promise<Request | undefined> {
        let next = 0;
        let ahead: Request[] = [];
        const answer = async (batch: Request[]): Promise<void> => {
            for (const request of batch) {
                const reply = request.kind === "error" ? request.text : await this.reply();
                this.answers.push(reply);
                this.print(reply.startsWith("error") ? place(request) + reply : reply);
            }
        };
        while (next < requests.length && !isStopped()) {
            const batch = nextBatch(requests, next);
            const kind = batch[0]?.kind;
            next += batch.length;
            if (kind !== "board") await answer(ahead.splice(0));
            if (kind !== "error") this.link.send(batch.map(({ text }) => text).join(""));
            await answer(kind === "board" ? ahead : batch);
            ahead = kind === "board" ? batch : [];
        }
        await answer(ahead);
        return requests[next];
    }

    private async reply(): Promise<string> {
        const line = await this.link.nextReply((remark) => this.show(remark));
        this.noteSettings(line);
        return line.whole;
    }

    /** A blank line matters only between rows, and one with the prompt would close the console. */
    private mayStayOpen(line: string): boolean {
        return line ? !line.startsWith(PROMPT) : this.unanswered.length > 0;
    }

    private async untilPrompt(onLine: (line: Line) => void = () => {}): Promise<void> {
        for (;;) {
            const line = await this.link.nextLine(PROMPT_PATIENCE_MS);
            if (!line || line.kind === "prompt") return;
            onLine(line);
            if (line.fields.console === "off") return;
        }
    }

    private noteSettings({ name, fields }: Line): void {
        if (name !== "ok") return;
        this.first = fields.first ?? this.first;
        this.watching = fields.watch ? fields.watch === "on" : this.watching;
    }

    private show(line: Line): void {
        const { kind, whole } = line;
        if (kind === "reply") {
            this.unanswered = [];
            this.answers.push(whole);
            this.noteSettings(line);
        }
        if (kind !== "prompt" && (kind !== "event" || this.watching)) this.print(whole);
    }
}
