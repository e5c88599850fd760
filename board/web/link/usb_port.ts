// A real board's port, over Web Serial.
import { BAUD_RATE, type Port, pause, Trouble } from "./port";
import { Referee } from "./referee";

// The default of 255 bytes would overflow while the page is busy drawing.
const BUFFER_BYTES = 1 << 16;

// A Bluetooth port, or a driver that hangs, can keep the browser waiting for ever.
const OPEN_MS = 8000;

// Chromium offers a new stream after every failed read, even if the port will never work again.
const MOST_FAILED_READS = 50;
const RETRY_MS = 20;

const WCH_VENDOR = 0x1a86;

export const UNPLUGGED = "The board was unplugged. Plug it in and try again.";
export const NO_WEB_SERIAL =
    "This browser can't reach a board, because it lacks Web Serial. Open the page in a recent " +
    "Chrome, Edge or Firefox on a computer. In a school's Firefox, the policy " +
    "DefaultSerialGuardSetting must be 3.";
export const NOT_CHOSEN =
    "No port was chosen. Plug the board in first, then try again and pick it in the list.";
const REFUSED =
    "The browser refused access to serial ports. Allow them in its site settings, " +
    "or ask whoever manages this computer.";
const BUSY =
    "The port is busy or not allowed. Close whatever else uses it, such as the Arduino IDE " +
    "or another tab, and try again. On Linux, join the group dialout.";
const CH340_DRIVER =
    "The port didn't open. If no other program uses it, the likely cause is version 3.8 or 3.9 " +
    "of the CH340 driver. Install version 3.5.2019.1, which works. Until then, unplug the board " +
    "and plug it in again before each try.";
const IN_USE_HERE = "This page is using that port to set up a board. Leave that view first.";
const NEVER_OPENS =
    "The port didn't open. Unplug the board, plug it in again, and choose its USB port, " +
    "not a Bluetooth one.";

/** Lets the person choose a port. Call it from a click. */
export async function choosePort(): Promise<SerialPort> {
    if (!navigator.serial) throw new Trouble(NO_WEB_SERIAL);
    return navigator.serial.requestPort().catch((error: Error) => {
        throw new Trouble(error.name === "NotFoundError" ? NOT_CHOSEN : REFUSED);
    });
}

/** A browser gives one error for a port that is busy, forbidden or gone. Newer ones tell the last. */
function whyNotOpen(port: SerialPort, error: Error): string {
    if (port.connected === false) return UNPLUGGED;
    if (error.name === "InvalidStateError") return IN_USE_HERE;
    const isCh340 = port.getInfo().usbVendorId === WCH_VENDOR;
    return isCh340 && navigator.userAgent.includes("Windows") ? CH340_DRIVER : BUSY;
}

/**
 * Some CH340 drivers open a port only once after it is plugged in (avrdude's issue 1328). So a port
 * stays open while it passes from one user to the next, and is opened again only for another rate.
 */
export class UsbPort implements Port {
    onBytes: (bytes: Uint8Array) => void = () => {};
    onLost: () => void = () => {};
    /** 0 while it is closed or lost. */
    baudRate = 0;

    private writer?: WritableStreamDefaultWriter<Uint8Array>;
    private reader?: ReadableStreamDefaultReader<Uint8Array>;
    private reading?: Promise<void>;
    private closing?: Promise<void>;

    constructor(readonly serial: SerialPort) {}

    /** Says whether it had to open the port, which resets most boards. */
    async open(baudRate = BAUD_RATE): Promise<boolean> {
        if (baudRate === this.baudRate) return false;
        await this.close();
        const { serial } = this;
        const opening = serial.open({ baudRate, bufferSize: BUFFER_BYTES });
        let timer: ReturnType<typeof setTimeout> | undefined;
        await new Promise((resolve, reject) => {
            opening.then(resolve, (error: Error) => reject(new Trouble(whyNotOpen(serial, error))));
            timer = setTimeout(() => {
                reject(new Trouble(NEVER_OPENS));
                // If it opened after all, it would be busy for the next try.
                opening.then(() => serial.close()).catch(() => {});
            }, OPEN_MS);
        }).finally(() => clearTimeout(timer));
        this.baudRate = baudRate;
        this.closing = undefined;
        this.writer = serial.writable?.getWriter();
        this.reading = this.readUntilGone();
        return true;
    }

    /** After one failed write, the stream would refuse every later one. */
    write(bytes: Uint8Array): void {
        const { writer } = this;
        writer?.write(bytes).catch(() => writer === this.writer && this.lose());
    }

    async close(): Promise<void> {
        this.baudRate = 0;
        if (this.reading) this.closing ??= this.releaseStreams();
        await this.closing;
    }

    private async releaseStreams(): Promise<void> {
        const { writer } = this;
        this.writer = undefined;
        await Promise.allSettled([this.reader?.cancel(), writer?.abort(), this.reading]);
        writer?.releaseLock();
        await this.serial.close().catch(() => {});
    }

    private lose(): void {
        if (!this.baudRate) return;
        this.baudRate = 0;
        this.onLost();
    }

    // An error ends the stream. After a framing error or the like the port offers a new one, and
    // after an unplugged cable it doesn't.
    private async readUntilGone(): Promise<void> {
        const { serial } = this;
        for (let failed = 0; this.baudRate && serial.readable && failed < MOST_FAILED_READS; ) {
            if (await this.readStream(serial.readable)) failed = 0;
            if (failed++ && this.baudRate) await pause(RETRY_MS);
        }
        this.lose();
    }

    /** Says whether anything came before it ended. */
    private async readStream(stream: ReadableStream<Uint8Array>): Promise<boolean> {
        const reader = stream.getReader();
        const next = (): Promise<Uint8Array | undefined> =>
            reader.read().then(
                ({ value }) => value,
                () => undefined,
            );
        this.reader = reader;
        let heard = false;
        for (let bytes = await next(); bytes; bytes = await next()) {
            heard = true;
            this.onBytes(bytes);
        }
        reader.releaseLock();
        return heard;
    }
}

/** Waits for the referee on a port, and opens that if need be. The caller closes it. */
export async function findReferee(port: UsbPort): Promise<Referee> {
    const isStarting = await port.open();
    const referee = new Referee(port);
    await new Promise((resolve, reject) => {
        port.onLost = () => reject(new Trouble(UNPLUGGED));
        referee.identify(isStarting).then(resolve, reject);
    }).catch((trouble: unknown) => {
        referee.link.detach();
        throw trouble;
    });
    return referee;
}
