// What Path, Best and Fix add to a verdict: their words, their marks on the board, and their bar.
import { element, elements, setEnabled, setText } from "../../parts/dom";
import { outcomeInWords } from "../../parts/outcome";
import { cellNames } from "../../parts/words";
import type { Picture } from "./large_board";

export interface Outcome {
    result: string;
    plies: number;
}

export type Path = { name: "path"; moves: number[]; orders: number; played: number };
type Best = {
    name: "best";
    board: string;
    moves: number[];
    outcome: Outcome;
    each: Map<number, Outcome>;
};
/** A `preview` has left the panel's board as it was. */
type Fix = { name: "fix"; from: string; to: string; preview: boolean };

/** It lasts until the panel changes or it is ended. */
export type Aid = Path | Best | Fix | { name: "refused" };

/** The path that is shown in place of the board, if any. */
export function pathIn(aid?: Aid): Path | undefined {
    return aid?.name === "path" && aid.moves.length ? aid : undefined;
}

/** Whether the large board shows something other than the board that a tap would change. */
export function hidesBoard(aid?: Aid): boolean {
    return !!pathIn(aid) || (aid?.name === "fix" && aid.preview);
}

function changedCells({ from, to }: Fix): number[] {
    return [...to].flatMap((mark, index) => (mark === from[index] ? [] : [index + 1]));
}

function markIn(board: string, cell: number): string {
    return board.charAt(cell - 1).replace(".", "empty");
}

function pathInWords({ moves, orders, played }: Path): string {
    if (!moves.length) return "No move has been made yet.";
    const ways =
        orders === 1
            ? "There is only one way to get here."
            : `This is one way to get here; there are ${orders.toLocaleString("en")}.`;
    return `Move ${played} of ${moves.length}. ${ways}`;
}

function bestInWords({ board, moves, outcome: { result, plies } }: Best): string {
    const end = result === "draw" ? "it is a draw" : outcomeInWords(board, result, plies);
    return `Best: ${cellNames(moves)}. With perfect play ${end}.`;
}

function fixInWords(fix: Fix): string {
    // Cells that change alike are named together.
    const changes = new Map<string, number[]>();
    for (const cell of changedCells(fix)) {
        const change = `${markIn(fix.from, cell)} to ${markIn(fix.to, cell)}`;
        changes.set(change, [...(changes.get(change) ?? []), cell]);
    }
    const list = [...changes].map(([change, cells]) => `${cellNames(cells)}: ${change}`).join("; ");
    return fix.preview ? `A fix would change ${list}.` : `Fixed ${list}.`;
}

function aidInWords(aid: Aid): string {
    if (aid.name === "path") return pathInWords(aid);
    if (aid.name === "best") return bestInWords(aid);
    return aid.name === "fix" ? fixInWords(aid) : "That cell can't be tapped now.";
}

/** How the aid marks the board, if it does. */
export function pictureOf(aid: Aid | undefined, board: string): Picture | undefined {
    const path = pathIn(aid);
    if (path) {
        const played = path.moves.slice(0, path.played);
        const labels = new Map(played.map((cell, index) => [cell, `move ${index + 1}`]));
        const ahead = path.moves.slice(path.played);
        return { board, marked: played.slice(-1), markedAs: "latest", labels, ahead };
    }
    if (aid?.name === "best") {
        const each = element<HTMLInputElement>("#every-cell").checked ? [...aid.each] : [];
        const labels = new Map(
            each.map(([cell, { result, plies }]) => [cell, outcomeInWords(board, result, plies)]),
        );
        return { board, marked: aid.moves, markedAs: "best move", labels };
    }
    if (aid?.name !== "fix") return undefined;
    const marked = changedCells(aid);
    const labels = new Map(marked.map((cell) => [cell, `was ${markIn(aid.from, cell)}`]));
    return { board: aid.to, marked, markedAs: "changed", labels };
}

export function drawAid(aid?: Aid): void {
    const path = pathIn(aid);
    setText("#aid-text", aid ? aidInWords(aid) : "");
    element("#aid").classList.toggle("shown", !!aid);
    // The keyboard's focus goes back to the controls from a button that is about to vanish.
    if (!aid && element("#aid").contains(document.activeElement))
        element("#path").focus({ preventScroll: true });
    element("#aid-buttons").hidden = !aid || aid.name === "refused";
    element("#aid-buttons label").hidden = aid?.name !== "best";
    for (const button of elements("#back, #forward")) button.hidden = !path;
    setEnabled("#back", !!path && path.played > 1);
    setEnabled("#forward", !!path && path.played < path.moves.length);
}
