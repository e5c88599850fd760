// Playing the learner in its own view, and reading that view.
import type { Classroom } from "../harness/classroom";
import { eventually } from "../harness/eventually";

export const STATUS = "#learner-status";
export const TRAINED = "#learner-trained";
export const FIRST_BOX = "#learner-boxes li:first-child b";
export const ON_BOARD = "#learner-board b";
export const FRESH = "4 4 4";

export const count = (room: Classroom, selector: string): Promise<number> =>
    room.all(selector, (found) => found.length);

export const curve = (room: Classroom): Promise<string | null> =>
    room.page.$eval("#learner-curve", (chart) => chart.ariaLabel);

/** Takes the lowest empty cell, by its key, until the game is over. */
export async function finishGame(room: Classroom): Promise<void> {
    const empty = '#learner-board button[aria-label*="empty"]';
    for (;;) {
        await room.shows(STATUS, /Your turn|Each of its moves/);
        if (!(await room.text(STATUS)).includes("Your turn")) return;
        const before = await count(room, empty);
        await room.type(await room.page.$eval(empty, (cell) => cell.getAttribute("value") ?? ""));
        await eventually(async () => (await count(room, empty)) < before, true);
    }
}

export async function forget(room: Classroom): Promise<void> {
    await room.press("Forget", "Forget it all");
    await room.shows(TRAINED, "It has forgotten everything.");
    await room.shows(ON_BOARD, FRESH);
}

export async function train(room: Classroom, games: number, opponent: string): Promise<void> {
    await room.page.select("#learner-games", `${games}`);
    await room.page.select("#learner-opponent", opponent);
    await room.press("Train");
    const all = `^${games.toLocaleString("en")} games? against the ${opponent} .* The curve has`;
    await room.shows(TRAINED, new RegExp(all));
    await room.control("Forget");
}
