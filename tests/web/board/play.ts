// Playing a game or a quiz on the large board.
import type { Classroom } from "../harness/classroom";
import { eventually } from "../harness/eventually";

/** Makes the person's next move, in the lowest empty cell. Returns false if the game is over. */
export async function move(room: Classroom): Promise<boolean> {
    await room.shows("#standing", /Your turn|won|lost|draw/);
    if (!(await room.text("#standing")).includes("turn")) return false;
    const board = await room.board();
    const cell = board.indexOf(".");
    await room.clickCells(cell + 1);
    await eventually(async () => (await room.board())[cell], /[XO]/);
    return true;
}

export async function playOut(room: Classroom): Promise<void> {
    while (await move(room));
}

/** Loses to the perfect chip. Only the centre holds against a corner, and O then has to block. */
export async function loseToPerfect(room: Classroom): Promise<void> {
    for (const [cell, board] of [
        [1, "X...O...."],
        [2, "XXO.O...."],
        [9, "XXO.O.O.X"],
    ] as const) {
        await room.clickCells(cell);
        await room.showsBoard(board);
    }
}

/** Taps until the result's second of grace is over, and the next game has begun. */
export function startNextGame(room: Classroom): Promise<void> {
    return eventually(async () => {
        await room.clickCells(1);
        return room.say("panel");
    }, /-to-move/);
}

/** Answers "Impossible" to this question. Gives its board, and whether that was right. */
export async function answer(room: Classroom, question: number): Promise<[string, boolean]> {
    await room.shows("#score", new RegExp(`^Question ${question}\\.`));
    const board = await room.board();
    await room.press("Impossible");
    await room.shows("#reason", /\w/);
    return [board, (await room.text("#verdict")) === "Impossible"];
}

/** Answers each question from `first` on with one of these keys, and goes on with Space between them. */
export async function answerByKeys(room: Classroom, keys: string, first = 1): Promise<void> {
    for (const [i, key] of [...keys].entries()) {
        if (i) await room.keys("Space");
        await room.shows("#score", new RegExp(`^Question ${first + i}\\.`));
        await room.keys(key);
        await room.has("#next:focus");
    }
}
