// The page's time with one referee: follows its panel, and asks it what the screen needs.
import { commandInAddress, putInAddress } from "./address";
import { Conversation } from "./link/conversation";
import { Interrupted } from "./link/link";
import { Trouble } from "./link/port";
import { cellList, type Panel, type Referee } from "./link/referee";
import { showNotice } from "./view/dom";
import { type Aid, drawScene, type Scene } from "./view/scene";

/** Starts work that nobody waits for, and tells the person if it fails. */
export function attempt(work: Promise<unknown>): void {
    work.catch((failure: unknown) => {
        if (failure instanceof Trouble) showNotice(failure.message);
        else if (!(failure instanceof Interrupted)) throw failure;
    });
}

function differences(before: string, after: string): number[] {
    return [...after].flatMap((mark, index) => (mark === before[index] ? [] : [index + 1]));
}

export class Session {
    onScene: (scene: Scene) => void = () => {};
    conversation: Conversation;

    private scene?: Scene;
    /** The cells that the panel's last change touched. */
    private changed: number[] = [];
    private judging = false;

    constructor(
        readonly referee: Referee,
        print: (text: string) => void,
    ) {
        this.conversation = new Conversation(referee.link, print);
        referee.onPanel = (panel) => this.follow(panel);
        referee.onShow = (name) => attempt(this.mirror(name));
        referee.onRestart = () => {
            this.conversation = new Conversation(referee.link, print);
            this.send("panel");
        };
        this.send("panel");
    }

    send(command: string): void {
        attempt(this.referee.ask(command));
    }

    async followAddress(): Promise<void> {
        try {
            const command = commandInAddress();
            if (command) await this.referee.ask(command);
        } catch (failure) {
            if (!(failure instanceof Trouble)) throw failure;
            throw new Trouble(`The link in the address can't be used: ${failure.message}`);
        }
    }

    async showPath(): Promise<void> {
        const { scene } = this;
        if (!scene || scene.panel.quiz?.open) return;
        const { moves, orders } = await this.referee.ask(`path ${scene.panel.board}`);
        this.assist(scene, {
            name: "path",
            moves: cellList(moves),
            orders: Number(orders),
            played: 1,
        });
    }

    stepPath(step: number): void {
        const aid = this.scene?.aid;
        if (aid?.name === "path") this.assist(this.scene, { ...aid, played: aid.played + step });
    }

    private async showBest(): Promise<void> {
        const { scene } = this;
        const { moves, result = "", plies } = await this.referee.ask(`best ${scene?.panel.board}`);
        this.assist(scene, { name: "best", moves: cellList(moves), result, plies: Number(plies) });
    }

    /** Shows on the screen what a hold has started on the LEDs. */
    private async mirror(name: string): Promise<void> {
        if (name === "path") await this.showPath();
        if (name === "best") await this.showBest();
        if (name === "fix") this.assist(this.scene, { name, changed: this.changed });
        if (name === "refused") this.assist(this.scene, { name });
    }

    /** An aid belongs to the scene that it was asked for, which may have passed meanwhile. */
    private assist(scene: Scene | undefined, aid: Aid): void {
        if (scene) scene.aid = aid;
        this.draw();
    }

    private follow(panel: Panel): void {
        const before = this.scene?.panel;
        if (JSON.stringify(panel) !== JSON.stringify(before)) {
            const answered = before?.quiz?.open && panel.quiz && !panel.quiz.open;
            const right = answered ? panel.quiz?.score !== before.quiz?.score : undefined;
            this.scene = { panel, right };
            this.changed = differences(before?.board ?? panel.board, panel.board);
            this.draw();
            // A new chip's empty board must not replace a link that is yet to be followed.
            if (before) putInAddress(panel);
        }
        if (!this.judging) attempt(this.judge());
    }

    // The panel can change faster than the chip explains, so only its latest board is asked about.
    private async judge(): Promise<void> {
        this.judging = true;
        try {
            while (this.scene && !this.scene.verdict && !this.scene.panel.quiz?.open) {
                const { scene } = this;
                scene.verdict = await this.referee.judge(scene.panel.board);
                this.draw();
            }
        } finally {
            this.judging = false;
        }
    }

    private draw(): void {
        if (!this.scene) return;
        drawScene(this.scene);
        this.onScene(this.scene);
    }
}
