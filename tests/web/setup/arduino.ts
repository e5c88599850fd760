// An Arduino as Web Serial offers it: a USB bridge, and behind it a chip with a real bootloader.
import atmegaboot from "tests/atmegaboot.hex";
import optiboot from "tests/optiboot.hex";
import optiboot328 from "tests/optiboot-328.hex";
import optiboot328pb from "tests/optiboot-328pb.hex";
import optibootLgt8f from "tests/optiboot-lgt8f.hex";
import optiboot168 from "tests/optiboot168.hex";
import { erasedEeprom, flashed } from "../real/chip";
import { BootChip, CAUSES, type Memories } from "./boot_chip";

const MODELS = {
    uno: { bootloader: optiboot, bootStart: 0x7e00 },
    "old Nano": { bootloader: atmegaboot, bootStart: 0x7800 },
    "328PB clone": { bootloader: optiboot328pb, bootStart: 0x7e00 },
    "328 clone": { bootloader: optiboot328, bootStart: 0x7e00 },
    "LGT8F clone": { bootloader: optibootLgt8f, bootStart: 0x7e00 },
    // The wrong chip. Its bootloader runs on this one, and gives an ATmega168's signature.
    diecimila: { bootloader: optiboot168, bootStart: 0x3e00 },
};
export type Model = keyof typeof MODELS;

const BAUD_TOLERANCE = 0.04;

export class Arduino implements Memories {
    readonly flash: Uint8Array;
    readonly eeprom = erasedEeprom();
    readonly bootStart: number;
    chip: BootChip;
    readable: ReadableStream<Uint8Array> | null = null;
    writable: WritableStream<Uint8Array> | null = null;

    connected = true;

    /** Another program has the port, or the driver hangs. */
    opening: "fine" | "busy" | "never" = "fine";
    /** How often the port has been opened. */
    openings = 0;
    usbVendorId = 0x2341;
    /** As an LGT8F328P's bootloader, which erases a page only the first time after a reset. */
    erasesOnce = false;
    autoReset = true;
    hasty = false;
    /** The address of a byte of flash that reads wrong however it is written. */
    wornByte?: number;
    /** May change what the page sends, or pull the cable. */
    onSend: (bytes: Uint8Array) => Uint8Array = (bytes) => bytes;
    /** The same for what the chip sends. */
    onReceive: (bytes: Uint8Array) => Uint8Array = (bytes) => bytes;

    private baudRate = 0;
    private dtr = false;
    private controller?: ReadableStreamDefaultController<Uint8Array>;

    constructor(model: Model, program: Uint8Array = new Uint8Array()) {
        this.bootStart = MODELS[model].bootStart;
        this.flash = flashed(MODELS[model].bootloader);
        this.flash.set(program);
        this.chip = this.start(CAUSES.power);
    }

    /** The stand-in has only the members that the page uses. */
    get port(): SerialPort {
        return this as unknown as SerialPort;
    }

    getInfo(): SerialPortInfo {
        return { usbVendorId: this.usbVendorId };
    }

    async open({ baudRate }: SerialOptions): Promise<void> {
        if (this.writable) throw new DOMException("", "InvalidStateError");
        if (!this.connected || this.opening === "busy") throw new DOMException("", "NetworkError");
        if (this.opening === "never") await new Promise(() => {});
        this.openings++;
        this.baudRate = baudRate;
        this.writable = new WritableStream({ write: (bytes) => this.send(bytes) });
        this.readable = new ReadableStream({
            start: (controller) => {
                this.controller = controller;
            },
            cancel: () => {
                this.controller = undefined;
            },
        });
        await this.setSignals({ dataTerminalReady: true });
    }

    async close(): Promise<void> {
        if (this.readable?.locked || this.writable?.locked)
            throw new TypeError("A stream is locked.");
        this.readable = this.writable = null;
        this.dtr = false;
    }

    async setSignals({ dataTerminalReady = this.dtr }: SerialOutputSignals): Promise<void> {
        if (!this.readable) throw new DOMException("", "NetworkError");
        if (dataTerminalReady && !this.dtr && this.autoReset) this.pressReset();
        this.dtr = dataTerminalReady;
    }

    pressReset(): void {
        this.chip = this.start(CAUSES.pin);
    }

    unplug(): void {
        this.connected = false;
        this.controller?.error(new DOMException("", "NetworkError"));
        this.controller = undefined;
        this.readable = null;
    }

    plugIn(): void {
        this.connected = true;
        this.chip = this.start(CAUSES.power);
    }

    /** Says whether anything reached the page. */
    run(milliseconds: number): boolean {
        if (!this.connected) return false;
        this.chip.run(milliseconds);
        const written = this.chip.uart.read();
        const bytes = written.length ? this.onReceive(this.overWire(written)) : written;
        if (bytes.length) this.controller?.enqueue(bytes);
        if (this.chip.bitten) this.chip = this.start(CAUSES.watchdog);
        return written.length > 0;
    }

    private send(bytes: Uint8Array): void {
        this.chip.uart.write(this.overWire(this.onSend(bytes)));
    }

    /** At the wrong rate, each byte arrives as some other. */
    private overWire(bytes: Uint8Array): Uint8Array {
        const inStep = Math.abs(this.chip.baudRate / this.baudRate - 1) < BAUD_TOLERANCE;
        return inStep ? bytes : bytes.map((byte) => (byte * 37) | 0x80);
    }

    private start(cause: number): BootChip {
        const chip = new BootChip(this, cause);
        chip.hasty = this.hasty;
        chip.erasesOnce = this.erasesOnce;
        chip.onPageWritten = () => {
            if (this.wornByte !== undefined) this.flash[this.wornByte] = 0x5a;
        };
        return chip;
    }
}
