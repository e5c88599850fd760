// Turns presses on the screen into `tap` and `hold`, for a board whose pins are out of reach.

const LONGEST_TAP_MS = 1000;
const HOLD_MS = 2000;

export type SetButton = (cell: number, down: boolean) => void;

export function remoteButtons(send: (command: string) => void): SetButton {
    const presses = new Map<number, { since: number; timer: ReturnType<typeof setTimeout> }>();
    return (cell, down) => {
        const press = presses.get(cell);
        clearTimeout(press?.timer);
        presses.delete(cell);
        if (down) {
            const timer = setTimeout(() => send(`hold ${cell}`), HOLD_MS);
            presses.set(cell, { since: performance.now(), timer });
        } else if (press && performance.now() - press.since < LONGEST_TAP_MS) {
            send(`tap ${cell}`);
        }
    };
}
