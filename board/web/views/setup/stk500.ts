// The part of STK500 version 1 that both Arduino bootloaders speak. It names no memory but flash.
import { type Port, Trouble } from "../../link/port";

export const PAGE_BYTES = 128;

const GET_SYNC = 0x30;
const GET_PARAMETER = 0x41;
const ENTER_PROGMODE = 0x50;
const LEAVE_PROGMODE = 0x51;
const LOAD_ADDRESS = 0x55;
const PROG_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGN = 0x75;

// A command ends in CRC_EOP, and its reply lies between INSYNC and OK.
const CRC_EOP = 0x20;
const INSYNC = 0x14;
const OK = 0x10;

const [SW_MAJOR, SW_MINOR] = [0x81, 0x82];

/** A big-endian length, and "F" for flash. */
const FLASH_PAGE = [0, PAGE_BYTES, 0x46];

// Either bootloader has left after about a second of silence, so no later reply can come.
const REPLY_MS = 1500;
const SYNC_MS = 500;

const UNPLUGGED = "The board was unplugged. Plug it in and try again; it has come to no harm.";
const NO_REPLY = "The board stopped answering. Try again, with another cable if you have one.";
const BAD_REPLY = "The board's answer came garbled. Try again, with another cable or socket.";

export class Stk500 {
    private received: number[] = [];
    private lost = false;
    private wake: () => void = () => {};

    constructor(private readonly port: Port) {
        port.onBytes = (bytes) => {
            for (const byte of bytes) this.received.push(byte);
            this.wake();
        };
        port.onLost = () => {
            this.lost = true;
            this.wake();
        };
    }

    /** Whether a bootloader answers. What the board's program said before the reset is dropped. */
    async sync(): Promise<boolean> {
        this.received = [];
        const reply = await this.exchange([GET_SYNC], 2, SYNC_MS);
        return reply.length === 2 && reply[0] === INSYNC && reply[1] === OK;
    }

    async readSignature(): Promise<number> {
        return (await this.command([READ_SIGN], 3)).reduce((sum, byte) => (sum << 8) | byte);
    }

    /** The bootloader's own, such as "4.4". */
    async readVersion(): Promise<string> {
        const major = await this.command([GET_PARAMETER, SW_MAJOR], 1);
        return `${major}.${await this.command([GET_PARAMETER, SW_MINOR], 1)}`;
    }

    async enter(): Promise<void> {
        await this.command([ENTER_PROGMODE]);
    }

    async leave(): Promise<void> {
        await this.command([LEAVE_PROGMODE]);
    }

    /** The bootloader erases the page first. */
    async writePage(page: number, bytes: Uint8Array): Promise<void> {
        await this.loadAddress(page);
        await this.command([PROG_PAGE, ...FLASH_PAGE, ...bytes]);
    }

    async readPage(page: number): Promise<number[]> {
        await this.loadAddress(page);
        return this.command([READ_PAGE, ...FLASH_PAGE], PAGE_BYTES);
    }

    private async loadAddress(page: number): Promise<void> {
        const word = (page * PAGE_BYTES) / 2;
        await this.command([LOAD_ADDRESS, word & 0xff, word >> 8]);
    }

    private async command(request: number[], dataBytes = 0): Promise<number[]> {
        const length = dataBytes + 2;
        const reply = await this.exchange(request, length, REPLY_MS);
        if (!reply.length) throw new Trouble(NO_REPLY);
        if (reply.length !== length || reply[0] !== INSYNC || reply.at(-1) !== OK)
            throw new Trouble(BAD_REPLY);
        return reply.slice(1, -1);
    }

    /** Gives all that has come, once that is `length` bytes or the time is up. */
    private async exchange(request: number[], length: number, ms: number): Promise<number[]> {
        let timer: ReturnType<typeof setTimeout> | undefined;
        await new Promise<void>((resolve) => {
            timer = setTimeout(resolve, ms);
            this.wake = () => (this.lost || this.received.length >= length) && resolve();
            this.port.write(Uint8Array.of(...request, CRC_EOP));
            this.wake();
        });
        clearTimeout(timer);
        if (this.lost) throw new Trouble(UNPLUGGED);
        return this.received.splice(0);
    }
}
