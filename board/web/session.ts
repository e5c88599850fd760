// The page's time with one referee: follows its panel, and asks it what the screen needs.
import { putInAddress, readAddress } from "./address";
import { Conversation } from "./link/conversation";
import { Interrupted } from "./link/link";
import { Trouble } from "./link/port";
import { cellList, type Panel, type Referee } from "./link/referee";
import { showNotice } from "./view/dom";
import { type Aid, drawScene, pathIn, type Scene } from "./view/scene";

const REFUSAL_MS = 3000;

/** What Quiz and Clear send. In a quiz, each has the chip start another at random. */
const NEW_QUIZ = ["mode quiz", "hold 5"];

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
    /** Known while the quiz that the address started is running. */
    private seed?: string;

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

    /** Carries out a control's command. A class's quiz starts again with the same questions. */
    obey(command: string): void {
        this.endAid();
        if (this.seed && NEW_QUIZ.includes(command))
            attempt(this.open(`mode quiz ${this.seed}`, this.seed));
        else this.send(command);
    }

    async followAddress(): Promise<void> {
        try {
            const { command, seed } = readAddress();
            if (command) await this.open(command, seed);
        } catch (failure) {
            if (!(failure instanceof Trouble)) throw failure;
            throw new Trouble(`The link in the address can't be used: ${failure.message}`);
        }
    }

    updateAddress(): void {
        if (this.scene) putInAddress(this.scene.panel, this.seed);
    }

    /** Whether the large board shows a step of a path, and not the board that a tap would change. */
    get onPath(): boolean {
        return !!pathIn(this.scene);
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
        const path = pathIn(this.scene);
        if (path) this.assist(this.scene, { ...path, played: path.played + step });
    }

    /** The scene is a new one, so an aid that is still being asked for ends too. */
    endAid(): void {
        if (this.scene) this.scene = { ...this.scene, aid: undefined };
        this.draw();
    }

    draw(): void {
        if (!this.scene) return;
        drawScene(this.scene);
        this.onScene(this.scene);
    }

    private async open(command: string, seed?: string): Promise<void> {
        await this.referee.ask(command);
        this.seed = seed;
        this.endAid();
        this.updateAddress();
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
        if (name === "refused") this.showRefusal();
    }

    private showRefusal(): void {
        const refusal: Aid = { name: "refused" };
        this.assist(this.scene, refusal);
        setTimeout(() => this.scene?.aid === refusal && this.endAid(), REFUSAL_MS);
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
            // A first question means a new quiz, whoever started it.
            if (!panel.quiz || (panel.quiz.open && panel.quiz.asked === 1)) this.seed = undefined;
            this.scene = { panel, right };
            this.changed = differences(before?.board ?? panel.board, panel.board);
            this.draw();
            // A new chip's empty board must not replace a link that is yet to be followed.
            if (before) this.updateAddress();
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
}
