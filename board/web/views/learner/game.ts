// A game against the learner: the board, the boxes that it opens, and what the result does to them.
import type { Fields } from "../../link/lines";
import { element, make, onClick, onKey, setText } from "../../parts/dom";
import { attempt } from "../../parts/notice";
import { smallBoard } from "../../parts/small_board";
import { counted } from "../../parts/words";
import type { Device } from "../../shell/device";
import { EMPTY_BOARD } from "../../shell/progress";
import type { Shelf } from "../../shell/shelf";
import { stored } from "../../shell/storage";
import { areSame, type Box, boxIn, CELLS, drawBeads, drawBox } from "./box";

const STATUS: Partial<Record<string, string>> = {
    "x-to-move": "It is drawing a bead.",
    "o-to-move": "Your turn. You are O.",
    "x-won": "It won.",
    "o-won": "You won.",
    draw: "A draw.",
};

// The `bead` events of a game with the page's own learner, which goes on after a reload.
const keptBeads = stored<Fields[]>("beads", (value) => (value as Fields[]).every(isBead), {
    perTab: true,
});

function isBead({ board, moves, beads, drawn }: Fields): boolean {
    return /^[XO.]{9} [1-9](,[1-9])* \d\d?(,\d\d?)* [1-9]$/.test(
        `${board} ${moves} ${beads} ${drawn}`,
    );
}

/** Whether the move of this box is part of the game on `board`. Undo can take one back. */
function ledTo(board: string, { board: before, drawn }: Box): boolean {
    return [...before].every((mark, i) =>
        i + 1 === drawn ? board[i] === "X" : mark === "." || mark === board[i],
    );
}

function rewardInWords(beads: number): string {
    return `Each of its moves ${beads > 0 ? "gains" : "loses"} ${counted(Math.abs(beads), "bead")}.`;
}

export class Game {
    /** The first box as it lies, which is on show until a bead is drawn. */
    private first?: Box;
    /** The boxes of the latest game, each with the event that told of it. */
    private opened = (keptBeads.load() ?? []).map((event) => ({ event, box: boxIn(event) }));
    private reward?: number;
    private readonly cells = CELLS.map((cell) =>
        make("button", { type: "button", value: `${cell}` }),
    );

    constructor(
        private readonly device: Device,
        private readonly shelf: Shelf,
    ) {
        element("#learner-board").append(...this.cells);
        onClick("#learner-board button", ({ value }) => this.tap(value));
        onKey("learner", ({ key }) => {
            if (!/^[1-9]$/.test(key)) return;
            // Or Space would press whichever button was clicked last, which may be New game.
            this.cells[Number(key) - 1]?.focus({ preventScroll: true });
            this.tap(key);
        });
        onClick("#learner-play", () => attempt(this.play()));
        device.on("panel", () => this.draw());
        device.on("change", () => {
            this.opened = [];
            this.reward = undefined;
        });
        device.on("event", ({ name, fields }) => {
            if (name === "bead") this.drew(fields);
            if (name === "reward") attempt(this.countBeads(Number(fields.beads)));
        });
    }

    /** Of the game, if the panel is in one against the learner. */
    private get state(): string | undefined {
        const { panel } = this.device;
        return panel?.mode === "learn" ? panel.state : undefined;
    }

    /** Asks what each box holds now. `reward` is what has just changed them, if the game has. */
    async countBeads(reward?: number): Promise<void> {
        const ask = async (board: string): Promise<Box> =>
            boxIn(await this.device.ask(`beads ${board}`));
        const recount = async (box: Box): Promise<void> => {
            const before = box.beads;
            const { beads } = await ask(box.board);
            if (reward) box.reward = { beads: reward, before };
            else if (!areSame(beads, box.beads)) box.reward = undefined;
            box.beads = beads;
        };
        [this.first] = await Promise.all([
            ask(EMPTY_BOARD),
            ...this.opened.map(({ box }) => recount(box)),
        ]);
        this.reward = reward ?? this.reward;
        this.draw();
    }

    /** Puts the game and its score away for good. */
    async end(): Promise<void> {
        if (this.state) await this.device.ask(`panel ${EMPTY_BOARD}`);
        await this.device.surveyed;
        this.shelf.drop("learn");
    }

    /** Goes on with a game that was left half-way, and otherwise starts the next. */
    private async play(): Promise<void> {
        const wasOnBoard = !!this.state;
        await this.shelf.open("learn");
        if (wasOnBoard || !this.state?.endsWith("to-move")) await this.device.ask("hold 5");
    }

    private drew(event: Fields): void {
        const earlier = this.opened.filter(({ box }) => ledTo(event.board ?? "", box));
        this.opened = [...earlier, { event, box: boxIn(event) }];
        if (!this.device.real) keptBeads.save(this.opened.map((one) => one.event));
        this.reward = undefined;
        this.draw();
    }

    /** After the end a tap would start the next game, and a double click would wipe the result. */
    private tap(cell: string): void {
        if (this.state === "o-to-move") attempt(this.device.ask(`tap ${cell}`));
    }

    private draw(): void {
        const { state, reward } = this;
        const board = (state && this.device.panel?.board) || EMPTY_BOARD;
        const boxes = this.opened.map(({ box }) => box).filter((box) => ledTo(board, box));
        if (!boxes.length && this.first) boxes.push(this.first);
        const last = boxes.at(-1);
        const inUse = (last?.drawn ? state === "o-to-move" : last?.board === board)
            ? last
            : undefined;
        element("#learner-marks").replaceChildren(
            smallBoard(board, inUse?.drawn ? [inUse.drawn] : []),
        );
        for (const [i, button] of this.cells.entries()) {
            button.replaceChildren(...(inUse ? drawBeads(inUse, i + 1) : []));
            const beads = inUse?.beads.get(i + 1);
            const label = `Cell ${i + 1}, ${board.charAt(i).replace(".", "empty")}`;
            button.ariaLabel = beads === undefined ? label : `${label}, ${counted(beads, "bead")}`;
            button.setAttribute("aria-disabled", `${state !== "o-to-move"}`);
        }
        element("#learner-boxes").replaceChildren(...boxes.map(drawBox));
        element("#learner-boxes").className = state ? "" : "idle";

        const status = STATUS[state ?? ""] ?? "It plays X, by drawing a bead from a box.";
        const over = reward !== undefined && state && !state.endsWith("to-move");
        setText("#learner-status", over ? `${status} ${rewardInWords(reward)}` : status);
        setText("#learner-play", state ? "New game" : "Play the learner");
    }
}
