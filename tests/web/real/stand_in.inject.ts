// Runs in the browser, in place of Web Serial: a USB port with the real image behind it.
import bareImage from "tests/bare.hex";
import { RealBoard } from "./board";
import { Chip, flashed } from "./chip";
import { SimulatedTime, SLICE_MS } from "./simulated_time";

export type Kind =
    "uno" | "loose" | "no-reset" | "other-firmware" | "busy" | "refused" | "not-chosen";

const BOOTLOADER_MS = 300;

// USB cuts the output anywhere.
const PACKET_BYTES = 7;

class StandIn {
    kind: Kind = "uno";
    hung = false;
    /** Its image has every feature left out. */
    bare = false;
    /** Commands and modes that its firmware doesn't know. */
    without: string[] = [];
    /** How the driver fails, while the cable stays in. */
    failing?: "reads" | "writes";
    /** All that it was sent, and the most bytes of that which ever awaited their replies. */
    heard = "";
    mostAhead = 0;
    /** Stands for each hyphen in the board's output. */
    hyphen = "-";
    writable: WritableStream<Uint8Array> | null = null;
    readable: ReadableStream<Uint8Array> | null = null;
    board?: RealBoard;
    private ahead: number[] = [];
    private controller?: ReadableStreamDefaultController<Uint8Array>;

    constructor() {
        const time = new SimulatedTime();
        setInterval(() => {
            this.board?.run(SLICE_MS);
            time.passSlice();
        }, SLICE_MS);
    }

    async requestPort(): Promise<StandIn> {
        if (this.kind === "not-chosen") throw new DOMException("", "NotFoundError");
        if (this.kind === "refused") throw new DOMException("", "SecurityError");
        return this;
    }

    getInfo(): SerialPortInfo {
        return {};
    }

    async open({ baudRate }: SerialOptions): Promise<void> {
        if (this.writable) throw new DOMException("", "InvalidStateError");
        if (this.kind === "busy" || baudRate !== 115200) throw new DOMException("", "NetworkError");
        this.writable = new WritableStream({ write: (bytes) => this.hear(bytes) });
        this.newStream();
        if (this.kind === "uno") this.reset();
        if (this.kind === "loose") setTimeout(() => this.unplug(), BOOTLOADER_MS);
        if (this.kind === "other-firmware") this.say("Grbl 1.1h\r\nok\r\n<b>ok</b>\r\n");
    }

    async close(): Promise<void> {
        if (this.readable?.locked || this.writable?.locked)
            throw new TypeError("A stream is locked.");
        this.readable = this.writable = null;
    }

    reset(): void {
        this.board = undefined;
        this.hung = false;
        setTimeout(() => this.powerOn(), BOOTLOADER_MS);
    }

    powerOn(): void {
        this.board = new RealBoard(this.bare ? new Chip(flashed(bareImage)) : new Chip());
        this.board.onBytes = (bytes) => {
            const text = new TextDecoder().decode(bytes).replaceAll("-", this.hyphen);
            this.ahead.splice(0, text.split("\n").length - 1);
            for (let i = 0; i < text.length && !this.hung; i += PACKET_BYTES)
                this.say(text.slice(i, i + PACKET_BYTES));
        };
    }

    say(text: string): void {
        this.controller?.enqueue(new TextEncoder().encode(text));
    }

    /** A framing error ends the stream, and the port offers a new one. */
    glitch(name = "FramingError"): void {
        this.controller?.error(new DOMException("", name));
        this.newStream();
    }

    unplug(): void {
        this.controller?.error(new DOMException("", "NetworkError"));
        this.controller = undefined;
        this.readable = null;
    }

    private hear(bytes: Uint8Array): void {
        if (this.failing === "writes") throw new DOMException("", "UnknownError");
        const text = new TextDecoder().decode(bytes);
        this.heard += text;
        this.ahead.push(...(text.match(/.*\n/g) ?? []).map(({ length }) => length));
        this.mostAhead = Math.max(
            this.mostAhead,
            this.ahead.reduce((sum, n) => sum + n, 0),
        );
        const heard = text.replace(/\w+/g, (word) =>
            this.without.includes(word) ? "unknown" : word,
        );
        this.board?.write(new TextEncoder().encode(heard));
    }

    private newStream(): void {
        const source: UnderlyingDefaultSource<Uint8Array> = {
            start: (controller) => {
                this.controller = controller;
            },
            pull: () => {
                if (this.failing === "reads") this.glitch("UnknownError");
            },
            cancel: () => {
                this.controller = undefined;
            },
        };
        this.readable = new ReadableStream(source, { highWaterMark: 0 });
    }
}

declare global {
    var standIn: StandIn;
}

globalThis.standIn = new StandIn();
Object.defineProperty(navigator, "serial", { value: standIn, configurable: true });
