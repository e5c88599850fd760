// The person's turns on the line. Each opens the chip's console, puts back what the person had left
// there, passes on what they typed, and closes it again.
import { type Line, PROMPT } from "./lines";
import type { Link } from "./link";
import { BAUD_RATE } from "./port";

// The prompt says that the chip has finished. None comes after a line that closes the console.
const PROMPT_PATIENCE_MS = 2000;

const BAUD_REFUSAL = `# Not sent: the page keeps the port at ${BAUD_RATE} baud.`;

export class Conversation {
    private first = "x";
    private watching = false;
    /** Typed lines that have had no reply yet, such as the rows of an open grid. */
    private unanswered: string[] = [];

    constructor(
        private readonly link: Link,
        private readonly print: (text: string) => void,
    ) {}

    /** Sends one typed line, or all the lines of a paste. */
    say(lines: string[]): Promise<void> {
        return this.link.turn(async () => {
            if (lines.some((line) => /^\W*baud\W.*\d/i.test(line))) return this.print(BAUD_REFUSAL);
            await this.resume();
            const text = lines.join("\n");
            // What a paste leaves open is unknown, so it ends as a file does.
            const pasted = lines.length > 1;
            if (pasted) this.unanswered = [];
            else if (this.mayStayOpen(text)) this.unanswered.push(text);
            this.link.send(pasted ? `${text}\nend\n` : `${text}\n`);
            await this.untilPrompt((line) => this.show(line));
            await this.link.settle((line) => this.show(line));
            // After `watch off` the page may have missed a change.
            await this.link.ask("panel");
        });
    }

    /** Ctrl-C: drops an open grid. */
    cancel(): Promise<void> {
        return this.link.turn(async () => {
            this.unanswered = [];
        });
    }

    /** A blank line matters only between rows, and one with the prompt would close the console. */
    private mayStayOpen(line: string): boolean {
        return line ? !line.startsWith(PROMPT) : this.unanswered.length > 0;
    }

    private async resume(): Promise<void> {
        await this.link.ask(`first ${this.first}`);
        await this.link.ask("console on");
        await this.untilPrompt();
        for (const line of this.unanswered) {
            this.link.send(`${line}\n`);
            await this.untilPrompt();
        }
    }

    private async untilPrompt(onLine: (line: Line) => void = () => {}): Promise<void> {
        for (;;) {
            const line = await this.link.nextLine(PROMPT_PATIENCE_MS);
            if (!line || line.kind === "prompt") return;
            onLine(line);
            if (line.fields.console === "off") return;
        }
    }

    private show({ kind, name, fields, whole }: Line): void {
        if (kind === "reply") this.unanswered = [];
        if (name === "ok") {
            this.first = fields.first ?? this.first;
            this.watching = fields.watch ? fields.watch === "on" : this.watching;
        }
        if (kind !== "prompt" && (kind !== "event" || this.watching)) this.print(whole);
    }
}
