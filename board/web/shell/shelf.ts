// The games and quizzes that were left for something else. A link, Back and a mode's button all come
// here, so each goes on with what was under way, and starting again is a press of its own.
import { showNotice } from "../parts/notice";
import type { Device } from "./device";
import { afterSeeing, isProgress, isUnderWay, type Progress } from "./progress";
import { stored } from "./storage";

// One of each game, and the rest for quizzes. The one that has lain longest makes room.
const ROOM = 100;

const NOT_RESUMED =
    "A real board's chip chooses its own moves, so it can't go on with the last game. This is a new one.";

const kept = stored<Progress[]>("shelf", (value) => (value as Progress[]).every(isProgress), {
    perTab: true,
});

/** Without a seed, any quiz will do. */
function matches({ mode, quiz }: Progress, wanted: string, seed?: number): boolean {
    return mode === wanted && (!seed || seed === quiz?.seed);
}

export class Shelf {
    private items = kept.load() ?? [];

    constructor(private readonly device: Device) {
        device.on("progress", (before) => {
            const now = device.progress;
            const left = before.mode !== "edit" && isProgress(before) ? [before] : [];
            const others = this.items.filter(
                (one) => !matches(one, before.mode, before.quiz?.seed),
            );
            this.keep(
                [...others, ...left]
                    .filter((item) => !matches(item, now.mode, now.quiz?.seed))
                    .map((item) => afterSeeing(item, now)),
            );
        });
    }

    /** Goes on with that game or quiz, or starts it if there is none. */
    async open(mode: string, seed?: number): Promise<void> {
        const { device } = this;
        await device.surveyed;
        if (matches(device.progress, mode, seed)) return;
        const item = this.items.filter((one) => matches(one, mode, seed)).at(-1);
        if (item && device.canResume(item)) return device.resume(item);
        await device.begin(mode, seed);
        if (item && isUnderWay(item)) showNotice(NOT_RESUMED);
    }

    drop(mode: string): void {
        this.keep(this.items.filter((item) => !matches(item, mode)));
    }

    private keep(items: Progress[]): void {
        if (JSON.stringify(items) === JSON.stringify(this.items)) return;
        this.items = items.slice(-ROOM);
        kept.save(this.items);
    }
}
