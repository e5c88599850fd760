// The stand-in for a real board: the chip on a serial line, with a finger for its buttons.

import type { Port } from "../../../board/web/link/port";
import { Chip } from "./chip";

// A click can be far shorter than any real press, and the firmware would take it for a glitch.
const SHORTEST_CONTACT_MS = 45;

export class RealBoard implements Port {
    onBytes: (bytes: Uint8Array) => void = () => {};
    onLost: () => void = () => {};

    private readonly contacts: { cell: number; down: boolean }[] = [];
    private nextContactAt = 0;

    constructor(private readonly chip = new Chip()) {}

    write(bytes: Uint8Array): void {
        this.chip.uart.write(bytes);
    }

    async close(): Promise<void> {}

    setButton(cell: number, down: boolean): void {
        this.contacts.push({ cell, down });
    }

    run(milliseconds: number): void {
        this.moveFinger();
        this.chip.run(milliseconds);
        this.chip.wiring.look(); // or what it has shown would pile up
        const bytes = this.chip.uart.read();
        if (bytes.length) this.onBytes(bytes);
    }

    private moveFinger(): void {
        const contact = this.chip.milliseconds >= this.nextContactAt && this.contacts.shift();
        if (!contact) return;
        this.chip.wiring.setButton(contact.cell, contact.down);
        this.nextContactAt = this.chip.milliseconds + SHORTEST_CONTACT_MS;
    }
}
