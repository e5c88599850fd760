// How a game ends with perfect play, in the words that every view uses.
import { inWords } from "./words";

/**
 * "X wins on move 7", or "Draw", for a game that lasts `plies` more moves from `board`.
 * It names the game's last move, which stays the same on the way there. The moves left would not.
 */
export function outcomeInWords(board: string, result: string, plies: number): string {
    if (result === "draw") return "Draw";
    const lastMove = board.replaceAll(".", "").length + plies;
    return `${inWords(result).replace("won", "wins")} on move\u00a0${lastMove}`;
}
