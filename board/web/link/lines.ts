// Cuts the chip's output into the protocol's kinds of line.

export type Fields = Partial<Record<string, string>>;

export interface Line {
    /** `text` is a `#` line. The console's prompt counts as a line, although it has no end. */
    kind: "reply" | "text" | "event" | "prompt";
    /** As it came, but in printable ASCII only, so that a port can't steer the terminal. */
    whole: string;
    /** A reply's first word, or an event's name. */
    name: string;
    fields: Fields;
}

export const PROMPT = "> ";

// No line of the referee's comes near this. Other firmware may never end one.
const LONGEST_LINE = 1000;

const NAME_FIELD = "name=referee";
const BANNER = `! ready ${NAME_FIELD} `;

const KINDS: [Line["kind"], RegExp][] = [
    ["reply", /^(valid|invalid|yes|no|ok|error)(?: |$)/],
    ["event", /^! (\S+)/],
    ["text", /^#/],
];

/** The console wipes a half-typed line by going back to its start and writing over it. */
function afterLastReturn(text: string): string {
    return text.slice(text.lastIndexOf("\r") + 1);
}

/** Gives nothing for the console's echo, or for noise. */
function parse(text: string): Line[] {
    const whole = text.replace(/[^ -~]/g, "?");
    const pairs = [...whole.matchAll(/ ([\w-]+)=(\S*)/g)];
    const fields: Fields = Object.fromEntries(pairs.map(([, key, value]) => [key, value]));
    return KINDS.flatMap(([kind, pattern]) => {
        const match = pattern.exec(whole);
        return match ? [{ kind, whole, name: match[1] ?? "", fields }] : [];
    });
}

export class LineReader {
    private readonly decoder = new TextDecoder("latin1");
    private unended = "";
    private sentName = false;

    /** Takes what goes to the chip, since its echo could pass for a banner. */
    noteSent(text: string): void {
        this.sentName ||= text.includes(NAME_FIELD);
    }

    take(bytes: Uint8Array): Line[] {
        const ended = (this.unended + this.decoder.decode(bytes)).split(/\r?\n/);
        this.unended = (ended.pop() ?? "").slice(-LONGEST_LINE);
        const lines = ended.flatMap((line) => parse(this.fromBanner(afterLastReturn(line))));
        if (afterLastReturn(this.unended) === PROMPT)
            lines.push({ kind: "prompt", whole: PROMPT, name: "", fields: {} });
        return lines;
    }

    /** A restart can cut into any line. What it cut short is dropped, as it is no whole reply. */
    private fromBanner(line: string): string {
        const mayBeEcho = this.sentName && line.startsWith(PROMPT);
        return mayBeEcho ? line : line.slice(Math.max(0, line.indexOf(BANNER)));
    }
}
