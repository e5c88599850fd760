// The game tree, a level at a time. Its address is a board and the moves since: #tree=X--------59
import { element, make, onClick, onKey, setEnabled, setText } from "../../parts/dom";
import { keptTick } from "../../parts/kept_tick";
import { attempt } from "../../parts/notice";
import { outcomeInWords } from "../../parts/outcome";
import { smallBoard } from "../../parts/small_board";
import { cellNames, counted, inWords } from "../../parts/words";
import type { Hooks, Page, View } from "../../shell/view";
import { type Move, type Position, RESULTS, Tree } from "./tree";
import html from "./view.html";
import "./view.css";

const EMPTY = "---------";
const ADDRESS = /^[XO.-]{9}[1-9]*$/i;

function outcome({ board, result, plies }: Position): string {
    return outcomeInWords(board, result, plies);
}

function endingsBar({ endings }: Position): HTMLElement {
    const parts = RESULTS.map((result, i) => {
        const part = make("span", { className: result });
        part.style.flexGrow = `${endings[i]}`;
        return part;
    });
    return make("span", { className: "endings" }, ...parts);
}

function link(steps: string[], className: string, ...children: (Node | string)[]): HTMLElement {
    return make("li", {}, make("a", { href: `#tree=${steps.join("")}`, className }, ...children));
}

function drawMove(steps: string[], move: Move, fold: boolean): HTMLElement {
    const cells = fold ? move.alike : [move.cell];
    const times = cells.length > 1 ? `${cells.length} × ` : "";
    return link(
        [...steps, `${move.cell}`],
        move.result,
        make("span", {}, inWords(cellNames(cells))),
        smallBoard(move.board, cells),
        make("b", {}, outcome(move)),
        make("span", {}, times + counted(move.games, "game")),
        endingsBar(move),
    );
}

function drawHere(here: Position, over: boolean, lastMove: number[]): void {
    element("#tree-board").replaceChildren(smallBoard(here.board, lastMove));
    element("#tree-here").className = here.result;
    setText("#tree-state", inWords(here.state));
    setText("#tree-outcome", over ? "The game is over." : `With perfect play: ${outcome(here)}`);
    const [x, draws, o] = here.endings.map((count) => count.toLocaleString("en"));
    const games = `${counted(here.games, "game")}:\n${x} won by X\n${draws} drawn\n${o} won by O`;
    setText("#tree-games", games);
}

class TreeView implements Hooks {
    private tree?: Promise<Tree>;
    /** The address, in its parts. */
    private steps = [EMPTY];
    private here?: Position;
    private moves: Move[] = [];
    private readonly fold = keptTick("tree-fold");

    constructor(private readonly page: Page) {
        keptTick("tree-hide"); // the style does the rest
        this.fold.addEventListener("change", () => this.drawMoves());
        onClick("#tree-up", () => this.up());
        onClick("#tree-open", () => this.here && page.openBoard(this.here.board));
        onKey("tree", (event) => {
            if (event.key === "Backspace") this.up();
            else if (!event.repeat && this.moves.some(({ cell }) => `${cell}` === event.key))
                page.go("tree", [...this.steps, event.key].join(""));
        });
    }

    show(value: string): void {
        const address = value || this.presentBoard();
        if (!value) this.page.setAddress(address);
        this.steps = [address.slice(0, EMPTY.length).toUpperCase(), ...address.slice(EMPTY.length)];
        this.moves = [];
        if (ADDRESS.test(address)) attempt(this.walk(this.steps));
        else this.refuse("This link names no board. A board is nine of X, O and -.");
    }

    /** An open quiz question is not given away. */
    private presentBoard(): string {
        const { panel } = this.page.device;
        return panel && panel.state !== "hidden" ? panel.board.replaceAll(".", "-") : EMPTY;
    }

    private up(): void {
        if (this.here && this.steps.length > 1)
            this.page.go("tree", this.steps.slice(0, -1).join(""));
    }

    private async walk(steps: string[]): Promise<void> {
        this.tree ??= Tree.start();
        const tree = await this.tree;
        const [root = "", ...cells] = steps;
        const above: Position[] = [];
        let here = await tree.position(root.replaceAll("-", "."));
        for (const cell of cells) {
            if (!here) break;
            above.push(here);
            const move = (await tree.moves(here)).find((other) => `${other.cell}` === cell);
            here = move && (await tree.position(move.board));
        }
        const moves = here ? await tree.moves(here) : [];
        if (steps !== this.steps) return;
        if (here) this.draw(above, here, moves);
        else if (above.length) this.refuse("This link has a move that can't be played.");
        else
            this.refuse(
                "No game gets to this board, so it has no tree. Start from the empty board.",
            );
    }

    private draw(above: Position[], here: Position, moves: Move[]): void {
        const hadFocus = element("#tree-tree").contains(document.activeElement);
        this.present(here, "");
        this.moves = moves;
        element("#tree-trail").replaceChildren(
            ...above.map(({ board, result }, i) =>
                link(this.steps.slice(0, i + 1), result, smallBoard(board)),
            ),
        );
        drawHere(here, !moves.length, this.steps.slice(1).slice(-1).map(Number));
        this.drawMoves();
        if (hadFocus) element("#tree-here").focus({ preventScroll: true });
    }

    private drawMoves(): void {
        const fold = this.fold.checked;
        const shown = this.moves.filter(({ cell, alike }) => !fold || cell === alike[0]);
        element("#tree-moves").replaceChildren(
            ...shown.map((move) => drawMove(this.steps, move, fold)),
        );
    }

    private refuse(reason: string): void {
        this.present(undefined, reason);
    }

    private present(here: Position | undefined, refusal: string): void {
        this.here = here;
        setText("#tree-refusal", refusal);
        element("#tree-tree").hidden = !here;
        setEnabled("#tree-up", !!here && this.steps.length > 1);
        setEnabled("#tree-open", !!here);
    }
}

export const treeView: View = {
    name: "tree",
    title: "Tree",
    html,
    start: (page) => new TreeView(page),
};
