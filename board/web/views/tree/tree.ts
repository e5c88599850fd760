// One board of the game tree and the moves below it, as the firmware tells them.
import { spareReferee } from "../../chip/emulator";
import { cellList, type Referee } from "../../link/referee";
import { load } from "../../wasm/module";

interface Calls {
    tree_alike_cells(board: string, cell: number): number;
}

/** The protocol's names for how a game ends, from X's best to its worst. */
export const RESULTS = ["x-won", "draw", "o-won"] as const;

export interface Position {
    board: string;
    state: string;
    /** With perfect play, and the moves that it takes from this board. */
    result: string;
    plies: number;
    games: number;
    /** Those games, by RESULTS. */
    endings: number[];
}

export interface Move extends Position {
    cell: number;
    /** The cells of all moves that are alike, its own included. */
    alike: number[];
}

type Count = Omit<Position, "result" | "plies">;

export class Tree {
    /** Counting plays every game, and each step down passes the same boards again. */
    private readonly counted = new Map<string, Count>();

    private constructor(
        private readonly referee: Referee,
        private readonly core: Calls,
    ) {}

    /** The tree is the same on every referee, and the page's own counts it at once. */
    static async start(): Promise<Tree> {
        return new Tree(await spareReferee(), await load<Calls>());
    }

    /** Gives nothing for a board that no game reaches. */
    async position(board: string): Promise<Position | undefined> {
        const { reachable } = await this.referee.ask(`check ${board}`);
        if (reachable !== "yes") return undefined;
        const { result = "", plies } = await this.referee.ask(`best ${board}`);
        return { ...(await this.count(board)), result, plies: Number(plies) };
    }

    async moves({ board, state }: Position): Promise<Move[]> {
        const reply = await this.referee.ask(`moves ${board}`);
        const cells = cellList(reply.moves);
        const mark = state === "x-to-move" ? "X" : "O";
        const moves: Move[] = [];
        for (const [i, cell] of cells.entries()) {
            const alike = this.core.tree_alike_cells(board, cell);
            moves.push({
                ...(await this.count(board.slice(0, cell - 1) + mark + board.slice(cell))),
                result: reply.results?.split(",")[i] ?? "",
                plies: Number(reply.plies?.split(",")[i]) - 1, // the reply counts the move itself
                cell,
                alike: cells.filter((other) => alike & (1 << (other - 1))),
            });
        }
        return moves;
    }

    private async count(board: string): Promise<Count> {
        const known = this.counted.get(board);
        if (known) return known;
        const { state = "" } = await this.referee.ask(`check ${board}`);
        const counts = await this.referee.ask(`games ${board}`);
        const endings = RESULTS.map((name) => Number(counts[name]));
        const count = { board, state, games: Number(counts.games), endings };
        this.counted.set(board, count);
        return count;
    }
}
