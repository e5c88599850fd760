// Puts an image on an Uno or a Nano: finds its bootloader, checks the chip, writes and reads back.
import arduinos from "../../../arduinos.h";
import { pause, Trouble } from "../../link/port";
import type { UsbPort } from "../../link/usb_port";
import { defined } from "../../parts/header";
import { ERASED } from "./intel_hex";
import { PAGE_BYTES, Stk500 } from "./stk500";

export interface Bootloader {
    name: string;
    baudRate: number;
}

const fact = (name: string): number => Number(defined(arduinos, name));

export const BOOTLOADERS: Bootloader[] = [
    { name: "Optiboot", baudRate: fact("OPTIBOOT_BAUD") },
    { name: "the old Nano bootloader", baudRate: fact("ATMEGABOOT_BAUD") },
];

export interface Progress {
    stage: "finding" | "writing" | "reading";
    bootloader: Bootloader;
    /** Of the whole upload, from 0 to 1. */
    share: number;
}

// Optiboot doesn't listen while it blinks, and leaves a second later.
const RESET_MS = 250;
const BLINK_MS = 400;

const SIGNATURES = ["328P", "328PB", "328"].map((chip) => fact(`SIGNATURE_ATMEGA${chip}`));
const LGT8F_VERSION = `${fact("LGT8F_BOOT_MAJOR")}.${fact("LGT8F_BOOT_MINOR")}`;
const OTHER_CHIPS: Partial<Record<string, string>> = {
    "1E 93 07": "an ATmega8",
    "1E 94 06": "an ATmega168",
    "1E 94 0B": "an ATmega168P",
    "1E 97 03": "an ATmega1280",
};

/** Every word is `rjmp .-2`, a jump to itself. */
const PARKING_PAGE = Uint8Array.from({ length: PAGE_BYTES }, (_, i) => (i % 2 ? 0xcf : 0xff));

/** It holds the chip still too. Only an erase can make the parking page of it. */
const TRIAL_PAGE = PARKING_PAGE.map((byte, i) => (i < 2 ? byte : 0));

const LGT8F =
    "This is most likely a clone with an LGT8F328P, which passes for an ATmega328P but can't run " +
    "the referee. Use another board.";
const NO_BOOTLOADER =
    "No bootloader answered, so nothing was changed. Check that this port is an Uno R3 or a " +
    "classic Nano, and that nothing is wired to pins 0 and 1. Then try again, and press the " +
    "board's reset button just after Install.";
const READ_BACK_DIFFERS =
    "What was read back differs from what was written. Try again, with another cable or " +
    "socket. If it fails every time, the chip is worn out.";

/**
 * Gives the bootloader that it found, and leaves the port open. It tries the `likely` one first,
 * and each of them twice in a row, since another rate means opening the port again.
 */
export async function upload(
    port: UsbPort,
    image: Uint8Array,
    report: (progress: Progress) => void,
    likely?: Bootloader,
): Promise<Bootloader> {
    const order = likely ? [likely, ...BOOTLOADERS.filter((one) => one !== likely)] : BOOTLOADERS;
    for (const bootloader of order.flatMap((one) => [one, one])) {
        report({ stage: "finding", bootloader, share: 0 });
        const stk500 = new Stk500(port);
        await port.open(bootloader.baudRate);
        await reset(port.serial);
        if (!(await stk500.sync())) continue;
        checkChip(await stk500.readSignature());
        if (bootloader !== BOOTLOADERS[0] && (await stk500.readVersion()) === LGT8F_VERSION)
            throw new Trouble(`${LGT8F} Nothing was changed.`);
        await program(stk500, image, (stage, share) => report({ stage, bootloader, share }));
        return bootloader;
    }
    throw new Trouble(NO_BOOTLOADER);
}

/** A capacitor turns the rise of DTR or RTS into a reset. A port without them needs the button. */
async function reset(serialPort: SerialPort): Promise<void> {
    for (const level of [false, true]) {
        await serialPort
            .setSignals({ dataTerminalReady: level, requestToSend: level })
            .catch(() => {});
        await pause(level ? BLINK_MS : RESET_MS);
    }
}

function checkChip(number: number): void {
    if (SIGNATURES.includes(number)) return;
    const digits = number.toString(16).toUpperCase().padStart(6, "0");
    const signature = digits.replace(/..(?!$)/g, "$& ");
    throw new Trouble(
        `This board has ${OTHER_CHIPS[signature] ?? "another chip"} (signature ${signature}), ` +
            "and the referee needs an ATmega328P. Nothing was changed.",
    );
}

// An LGT8F328P erases a page only once in an upload. That gives away one whose bootloader didn't,
// before the image reaches that bootloader. It patches the vectors, so only the page's end counts.
async function park(stk500: Stk500): Promise<void> {
    await stk500.writePage(0, TRIAL_PAGE);
    const staysUnerased = async (): Promise<boolean> => {
        await stk500.writePage(0, PARKING_PAGE);
        return (await stk500.readPage(0)).slice(PAGE_BYTES / 2).every((byte) => !byte);
    };
    // Once could be a damaged address.
    if ((await staysUnerased()) && (await staysUnerased()))
        throw new Trouble(`${LGT8F} Its own program is gone, and the Arduino IDE can put it back.`);
    await readBack(stk500, 0, PARKING_PAGE);
}

async function readBack(stk500: Stk500, page: number, bytes: Uint8Array): Promise<void> {
    if ((await stk500.readPage(page)).join() === bytes.join()) return;
    await stk500.writePage(0, PARKING_PAGE);
    throw new Trouble(READ_BACK_DIFFERS);
}

// Half of one program and half of another could do anything, even write over the stored settings.
// So page 0, where the chip starts, holds it still until every other page has been read back.
async function program(
    stk500: Stk500,
    image: Uint8Array,
    report: (stage: Progress["stage"], share: number) => void,
): Promise<void> {
    const count = Math.ceil(image.length / PAGE_BYTES);
    const flash = new Uint8Array(count * PAGE_BYTES).fill(ERASED);
    flash.set(image);
    const bytesOf = (page: number): Uint8Array =>
        flash.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES);

    await stk500.enter();
    for (let page = 0; page < count; page++) {
        await (page ? stk500.writePage(page, bytesOf(page)) : park(stk500));
        report("writing", (page + 1) / (2 * count));
    }
    for (let page = count - 1; page >= 0; page--) {
        if (page === 0) await stk500.writePage(0, bytesOf(0));
        await readBack(stk500, page, bytesOf(page));
        report("reading", 1 - page / (2 * count));
    }
    await stk500.leave();
}
