// A box of the learner, drawn as beads on the cells of its board.
import type { Fields } from "../../link/lines";
import { make } from "../../parts/dom";
import { smallBoard } from "../../parts/small_board";
import { counted } from "../../parts/words";

/** The beads of each move, by cell. */
type Beads = Map<number, number>;

export interface Box {
    board: string;
    /** What it holds now. */
    beads: Beads;
    /** The cell of the bead that was drawn, and what the box held then. */
    drawn?: number;
    drawnFrom: Beads;
    /** What the result was worth, and what the box held before it. Gone once it changes again. */
    reward?: { beads: number; before: Beads };
}

// What each move starts with, on each of the learner's turns.
const FIRST_BEADS = [4, 3, 2, 1];

export const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** How many moves the learner has made. */
function turnOf(board: string): number {
    return board.split("X").length - 1;
}

/** From the reply of `beads`, or a `bead` event. */
export function boxIn({ board = "", moves = "", beads = "", drawn }: Fields): Box {
    const counts = beads.split(",").map(Number);
    const held = new Map(moves.split(",").map((cell, i) => [Number(cell), counts[i] ?? 0]));
    return { board, beads: held, drawn: drawn ? Number(drawn) : undefined, drawnFrom: held };
}

export function areSame(one: Beads, other: Beads): boolean {
    return [...one].every(([cell, count]) => other.get(cell) === count);
}

/** Whether the learner came to this box having learned nothing for it. */
function isUntouched({ board, beads, drawn, reward }: Box): boolean {
    const counts = [...(reward?.before ?? beads).values()];
    return !!drawn && counts.every((count) => count === FIRST_BEADS[turnOf(board)]);
}

/** The beads on one cell, and their number. Nothing if it is no move of the box. */
export function drawBeads({ beads, drawn, reward }: Box, cell: number): HTMLElement[] {
    const now = beads.get(cell);
    if (now === undefined) return [];
    const before = reward?.before.get(cell) ?? now;
    const kind = (i: number): string => {
        if (i >= before) return "added";
        if (i >= now) return "taken";
        return !reward && cell === drawn && i === 0 ? "drawn" : "";
    };
    const dots = Array.from({ length: Math.max(before, now) }, (_, i) =>
        make("i", { className: kind(i) }),
    );
    return [make("span", { className: "beads" }, ...dots), make("b", {}, `${now}`)];
}

function inWords(beads: Beads): string {
    return [...beads].map(([cell, count]) => `cell ${cell}: ${counted(count, "bead")}`).join(", ");
}

function story({ beads, drawn, drawnFrom, reward }: Box): string {
    const total = [...beads.values()].reduce((sum, count) => sum + count);
    if (!drawn) return `${counted(total, "bead")} in all.`;
    const now = beads.get(drawn) ?? 0;
    if (!reward)
        return areSame(beads, drawnFrom)
            ? `Drew cell ${drawn}, a chance of ${now} in ${total}.`
            : `Drew cell ${drawn}. The box has changed since.`;
    const before = reward.before.get(drawn) ?? 0;
    const change = `Cell ${drawn}: ${before} → ${now}`;
    if (now - before === reward.beads) return `${change} beads.`;
    return reward.beads > 0
        ? `${change}, the most it holds.`
        : `Cell ${drawn} lost the last bead, so the box was refilled.`;
}

export function drawBox(box: Box): HTMLElement {
    const turn = ["First", "Second", "Third", "Fourth"][turnOf(box.board)];
    const label = `${box.board}. ${inWords(box.beads)}`;
    const picture = make(
        "div",
        { className: "box" },
        smallBoard(box.board, box.drawn ? [box.drawn] : []),
        ...CELLS.map((cell) => make("span", {}, ...drawBeads(box, cell))),
    );
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", label);
    const untouched = isUntouched(box) ? [" ", make("em", {}, "untouched")] : [];
    return make(
        "li",
        { className: untouched.length ? "untouched" : "" },
        make("h2", {}, `${turn} box`, ...untouched),
        picture,
        make("p", {}, story(box)),
    );
}
