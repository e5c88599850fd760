// Runs the firmware in the page, with an eye on its LEDs and its EEPROM. An idle chip keeps to the
// clock. One that has work runs ahead, so that a reply takes no time.
import type { Port } from "../link/port";
import { Referee } from "../link/referee";
import type { Progress } from "../shell/progress";
import { type Loaded, load } from "../wasm/module";

/** Bit masks of what is lit. Cell 1 and the IMPOSSIBLE lamp are bit 0. */
export interface Light {
    red: number;
    green: number;
    lamps: number;
}

interface Calls {
    chip_start(eeprom: Uint8Array): void;
    chip_adopt(eeprom: Uint8Array): void;
    chip_stir(luck: number): void;
    chip_receive(bytes: Uint8Array): number;
    chip_step(): number;
    chip_ms(): number;
    chip_light(): number;
    chip_hold_name(buttons: number): number;
    chip_flush_eeprom(): number;
    chip_eeprom(): number;
    chip_eeprom_size(): number;
    chip_resume_game(
        ...fields: [string, string, boolean, number, number, number, Uint8Array]
    ): void;
    chip_resume_quiz(...fields: [string, number, number, number, number, boolean]): void;
    chip_lesson(turn: number): number;
}

const TICK_MS = 15;

// Long work is done in slices of this much of the page's time, so that it never freezes.
const SLICE_MS = 12;

// A hidden tab gets a tick a second. After a longer stall the chip falls behind the clock.
const LONGEST_GAP_MS = 1000;

// No more than this is offered to the chip's receive buffer at a time.
const OFFER_BYTES = 256;

const CELLS = 9;
const LEARNER_TURNS = [0, 1, 2, 3];

export class Emulator implements Port {
    onBytes: (bytes: Uint8Array) => void = () => {};
    onLost: () => void = () => {};
    onLight: (light: Light) => void = () => {};
    onEeprom: (image: Uint8Array) => void = () => {};

    private readonly timer = setInterval(() => this.tick(), TICK_MS);
    private tickedAt = performance.now();
    /** How much of this tick's slice has been used. */
    private spentMs = 0;
    private input: Uint8Array[] = [];
    private light = -1;
    private eepromWrites = 0;

    private constructor(private readonly chip: Loaded<Calls>) {}

    /** With the same `luck`, from 0 to 65535, it makes the same choices. */
    static async start(eeprom: Uint8Array = new Uint8Array(), luck = 0): Promise<Emulator> {
        const chip = await load<Calls>();
        chip.chip_start(eeprom);
        chip.chip_stir(luck);
        return new Emulator(chip);
    }

    /** Changes the EEPROM under the running firmware. */
    adopt(eeprom: Uint8Array): void {
        this.chip.chip_adopt(eeprom);
    }

    write(bytes: Uint8Array): void {
        this.input.push(bytes);
        queueMicrotask(() => this.run(0));
    }

    async close(): Promise<void> {
        clearInterval(this.timer);
    }

    resume({ board, mode, game, quiz }: Progress): void {
        if (quiz) {
            const { seed = 0, asked, score, round = 0, open } = quiz;
            this.chip.chip_resume_quiz(board, seed, asked, score, round, open);
        } else {
            const { you, won = 0, drawn = 0, lost = 0, lesson = [] } = game ?? {};
            const slots = new Uint8Array(Uint16Array.from(lesson).buffer);
            this.chip.chip_resume_game(board, mode, you === "o", won, drawn, lost, slots);
        }
    }

    /** Which beads the learner has drawn in this game. */
    lesson(): number[] {
        return LEARNER_TURNS.map((turn) => this.chip.chip_lesson(turn));
    }

    /** What holding these cells does on a panel, such as "clear" or "duel". Empty if nothing. */
    holdName(cells: number[]): string {
        const buttons = cells.reduce((set, cell) => set | (1 << (cell - 1)), 0);
        return this.chip.stringAt(this.chip.chip_hold_name(buttons));
    }

    /** Has the light reported again, even if it is the same. */
    lookAfresh(): void {
        this.light = -1;
    }

    private tick(): void {
        const gap = Math.floor(performance.now() - this.tickedAt);
        this.tickedAt += gap;
        this.spentMs = 0;
        this.run(Math.min(gap, LONGEST_GAP_MS));
        this.look();
        this.reportEeprom();
    }

    /** Lets at least this much of the chip's time pass, unless the slice ends first. */
    private run(milliseconds: number): void {
        const { chip } = this;
        const until = chip.chip_ms() + milliseconds;
        const began = performance.now();
        const hasTime = (): boolean => this.spentMs + performance.now() - began < SLICE_MS;
        for (let busy = true; (busy || chip.chip_ms() < until) && hasTime(); ) {
            this.feed();
            busy = !!chip.chip_step() || this.input.length > 0;
        }
        const bytes = chip.takeBytes();
        if (bytes.length) {
            this.reportEeprom(); // a reply may say that something is stored
            this.onBytes(bytes);
        }
        this.spentMs += performance.now() - began;
    }

    private feed(): void {
        const [bytes] = this.input;
        if (!bytes) return;
        const taken = this.chip.chip_receive(bytes.subarray(0, OFFER_BYTES));
        if (taken < bytes.length) this.input[0] = bytes.subarray(taken);
        else this.input.shift();
    }

    private look(): void {
        const { chip } = this;
        const light = chip.chip_light();
        const all = (1 << CELLS) - 1;
        if (light !== this.light)
            this.onLight({
                red: light & all,
                green: (light >> CELLS) & all,
                lamps: light >> (2 * CELLS),
            });
        this.light = light;
    }

    private reportEeprom(): void {
        const { chip } = this;
        const writes = chip.chip_flush_eeprom();
        if (writes !== this.eepromWrites)
            this.onEeprom(chip.bytesAt(chip.chip_eeprom(), chip.chip_eeprom_size()));
        this.eepromWrites = writes;
    }
}

/** A referee of the caller's own, for questions that must not depend on a connected board. */
export async function spareReferee(): Promise<Referee> {
    const referee = new Referee(await Emulator.start());
    await referee.identify();
    return referee;
}
