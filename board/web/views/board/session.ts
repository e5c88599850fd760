// Follows the referee's panel, and asks the referee what the screen needs.
import type { Line } from "../../link/lines";
import { cellList } from "../../link/referee";
import { attempt } from "../../parts/notice";
import type { Device } from "../../shell/device";
import { type Aid, pathIn } from "./aids";
import type { Scene } from "./scene";

const REFUSAL_MS = 3000;

export class Session {
    scene: Scene;
    /** When the panel came to be as it is. */
    changedAt = Number.NEGATIVE_INFINITY;

    private boardBefore = "";
    private judging = false;
    /** Counts the times that aids were ended, so that one which is still being asked for ends too. */
    private endings = 0;

    constructor(
        private readonly device: Device,
        private readonly onScene: (scene: Scene) => void,
    ) {
        this.scene = this.look();
        device.on("progress", (before) => {
            this.boardBefore = before.board;
            this.changedAt = performance.now();
            this.scene = this.look();
            this.endAid();
            attempt(this.judge());
        });
        // A question that a restart or a hang cut short is asked again.
        device.on("panel", () => attempt(this.judge()));
        device.on("event", (event) => attempt(device.surveyed.then(() => this.mirror(event))));
        attempt(this.judge());
    }

    /** Changes the scene, and has it drawn. */
    update(change: Partial<Scene> = {}): void {
        this.onScene(Object.assign(this.scene, change));
    }

    endAid(): void {
        this.endings++;
        this.update({ aid: undefined });
    }

    showPath(): Promise<void> {
        return this.assist(async (board) => {
            const { moves, orders } = await this.device.ask(`path ${board}`);
            return { name: "path", moves: cellList(moves), orders: Number(orders), played: 1 };
        });
    }

    /** Returns whether there is a path to step through. */
    stepPath(step: number): boolean {
        const path = pathIn(this.scene.aid);
        if (!path) return false;
        const played = Math.max(1, Math.min(path.moves.length, path.played + step));
        this.update({ aid: { ...path, played } });
        return true;
    }

    /** Shows a fix, and leaves the panel alone. */
    previewFix(): Promise<void> {
        return this.assist(async (board) => {
            const { fixed = board } = await this.device.ask(`fix ${board}`);
            return { name: "fix", from: board, to: fixed, preview: true };
        });
    }

    private look(): Scene {
        return { progress: this.device.progress, state: this.device.panel?.state ?? "" };
    }

    private showBest(): Promise<void> {
        return this.assist(async (board) => {
            const best = await this.device.ask(`best ${board}`);
            const all = await this.device.own.ask(`moves ${board}`);
            const [results = [], plies = []] = [all.results?.split(","), all.plies?.split(",")];
            const each = cellList(all.moves).map(
                (cell, i) => [cell, { result: results[i] ?? "", plies: Number(plies[i]) }] as const,
            );
            const outcome = { result: best.result ?? "", plies: Number(best.plies) };
            return {
                name: "best",
                board,
                moves: cellList(best.moves),
                outcome,
                each: new Map(each),
            };
        });
    }

    /** Shows on the screen what the LEDs have started to show. */
    private async mirror({ name, fields }: Line): Promise<void> {
        if (name === "reward") this.update({ reward: Number(fields.beads) });
        if (name !== "show") return;
        const [from, to] = [this.boardBefore, this.scene.progress.board];
        if (fields.name === "path") await this.showPath();
        if (fields.name === "best") await this.showBest();
        if (fields.name === "fix") this.update({ aid: { name: "fix", from, to, preview: false } });
        if (fields.name === "refused") {
            const aid: Aid = { name: "refused" };
            this.update({ aid });
            setTimeout(() => this.scene.aid === aid && this.endAid(), REFUSAL_MS);
        }
    }

    /** An aid belongs to the board that it was asked for, which may have passed meanwhile. */
    private async assist(ask: (board: string) => Promise<Aid>): Promise<void> {
        const { endings } = this;
        const { board, quiz } = this.scene.progress;
        if (quiz?.open) return;
        const aid = await ask(board);
        if (endings === this.endings) this.update({ aid });
    }

    // The panel can change faster than the chip explains, so only its latest board is asked about.
    private async judge(): Promise<void> {
        if (this.judging) return;
        this.judging = true;
        try {
            while (!this.scene.verdict && !this.scene.progress.quiz?.open) {
                const { scene } = this;
                scene.verdict = await this.device.judge(scene.progress.board);
                this.update();
            }
        } finally {
            this.judging = false;
        }
    }
}
