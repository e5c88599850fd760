// The chip from one reset to the next, with what a bootloader needs and avr8js lacks.

import { CLOCK_HZ } from "../../../board/web/parts/pins";
import { ERASED } from "../../../board/web/views/setup/intel_hex";
import { Chip } from "../real/chip";

export interface Memories {
    flash: Uint8Array;
    eeprom: Uint8Array;
    /** The byte address at which the fuses start the chip. */
    bootStart: number;
}

/** The bits of MCUSR. */
export const CAUSES = { power: 0x01, pin: 0x02, watchdog: 0x08 };

const [Z, MCUSR, SPMCSR, SREG, UCSR0A, UBRR0] = [30, 0x54, 0x57, 0x5f, 0xc0, 0xc4];
const [SPM_FILL, SPM_ERASE, SPM_WRITE] = [0x01, 0x03, 0x05];
const [U2X0, ZERO_FLAG] = [0x02, 0x02];
const SPM_PAGE_BYTES = 128;

const OPCODE_SPM = 0x95e8;
const OPCODE_ERASED = 0xffff;
const OPCODE_JUMP_TO_SELF = 0xcfff;
/** `brne .-8`, which closes the loop of ATmegaBOOT's `_delay_ms`. */
const OPCODE_DELAY_LOOP = 0xf7e1;

const BRISK_CYCLES = CLOCK_HZ / 20;

export class BootChip extends Chip {
    /** Gets the address of each page, once it is written. */
    onPageWritten: (address: number) => void = () => {};
    /** The watchdog has reset it, and it runs no further. */
    bitten = false;
    /** Saves time where that isn't the point: ATmegaBOOT then neither blinks nor gives up. */
    hasty = false;
    erasesOnce = false;

    private readonly pageBuffer = new Uint8Array(SPM_PAGE_BYTES).fill(ERASED);
    private readonly erased = new Set<number>();
    private poll = { pc: 0, status: 0, since: 0 };

    constructor(
        private readonly memories: Memories,
        cause: number,
    ) {
        super(memories.flash, memories.eeprom);
        const { cpu } = this;
        cpu.pc = memories.bootStart / 2;
        cpu.data[MCUSR] = cause;
        cpu.readHooks[UCSR0A] = () => this.pollUart();
        cpu.reset = () => {
            this.bitten = true;
        };
    }

    get baudRate(): number {
        const divisor = this.cpu.dataView.getUint16(UBRR0, true) + 1;
        return CLOCK_HZ / divisor / (this.cpu.dataView.getUint8(UCSR0A) & U2X0 ? 8 : 16);
    }

    protected override execute(): void {
        const { cpu } = this;
        const opcode = cpu.progMem[cpu.pc];
        if (this.bitten || opcode === OPCODE_JUMP_TO_SELF || opcode === OPCODE_ERASED)
            this.skipToNextEvent();
        else if (opcode === OPCODE_SPM) this.storeProgramMemory();
        else if (opcode === OPCODE_DELAY_LOOP && this.hasty) cpu.data[SREG] = cpu.SREG | ZERO_FLAG;
        super.execute();
    }

    private storeProgramMemory(): void {
        const { data, dataView } = this.cpu;
        const { flash } = this.memories;
        const offset = dataView.getUint16(Z, true) % SPM_PAGE_BYTES;
        const page = dataView.getUint16(Z, true) - offset;
        const command = data[SPMCSR];
        data[SPMCSR] = 0;
        if (command === SPM_FILL) this.pageBuffer.set(data.subarray(0, 2), offset);
        if (command === SPM_ERASE && !(this.erasesOnce && this.erased.has(page))) {
            flash.fill(ERASED, page, page + SPM_PAGE_BYTES);
            this.erased.add(page);
        }
        if (command !== SPM_WRITE) return;
        // Writing can only clear bits.
        flash.set(
            this.pageBuffer.map((byte, i) => byte & (flash[page + i] ?? 0)),
            page,
        );
        this.pageBuffer.fill(ERASED);
        this.onPageWritten(page);
    }

    // A bootloader spends its life polling, which is skipped while the wire is busy. On a quiet wire
    // it must really poll, because ATmegaBOOT tells the time by counting the polls.
    private pollUart(): number {
        const { pc, cycles, dataView } = this.cpu;
        const status = dataView.getUint8(UCSR0A);
        if (pc !== this.poll.pc || status !== this.poll.status)
            this.poll = { pc, status, since: cycles };
        else if (this.hasty || cycles - this.poll.since < BRISK_CYCLES) this.skipToNextEvent();
        return status;
    }
}
