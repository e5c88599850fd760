// Takes back changes to the panel, whether a control, a link, the console or a real button made them.
import type { Device } from "../../shell/device";
import { afterSeeing, type Progress } from "../../shell/progress";

const DEPTH = 200;

export class Undo {
    private earlier: Progress[] = [];
    private undoing = false;
    private wasChipsTurn = false;

    constructor(private readonly device: Device) {
        device.on("progress", (before) => this.note(before, device.progress));
        // A game that has taught the learner must not teach it twice.
        device.on("event", ({ name }) => {
            if (name === "reward") device.surveyed.then(() => this.earlier.splice(0));
        });
    }

    get possible(): boolean {
        const last = this.earlier.at(-1);
        return !!last && this.device.canResume(last);
    }

    async takeBack(): Promise<void> {
        const last = this.possible && !this.undoing && this.earlier.pop();
        if (!last) return;
        this.undoing = true;
        try {
            await this.device.resume(last);
        } finally {
            this.undoing = false;
        }
    }

    private note(before: Progress, after: Progress): void {
        // The chip would only move again, so its move and the person's go back together.
        const chipMoved = this.wasChipsTurn && after.mode === before.mode;
        const { game } = after;
        const state = this.device.panel?.state ?? "";
        this.wasChipsTurn = !!game && state.endsWith("-to-move") && !state.startsWith(game.you);
        if (this.undoing || chipMoved) return;

        // An answer stands, once its verdict has been seen.
        const answered = before.quiz?.open && after.quiz && !after.quiz.open;
        this.earlier = answered ? [] : [...this.earlier.slice(1 - DEPTH), before];

        // So does a look at the verdict: there is no way back to before it.
        for (const [i, step] of [...this.earlier.entries()].reverse()) {
            const closed = afterSeeing(step, after);
            if (closed !== step) return void this.earlier.splice(0, i + 1, closed);
        }
    }
}
