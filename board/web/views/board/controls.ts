// What the cells, the buttons and the keys of the first screen do.
import { element, elements, onClick, onKey } from "../../parts/dom";
import { isRepeat } from "../../parts/double_click";
import { attempt, clearNotice } from "../../parts/notice";
import { copy } from "../../parts/transfer";
import type { Page } from "../../shell/view";
import type { Address } from "./address";
import { hidesBoard } from "./aids";
import { drawHold } from "./large_board";
import { listenToPresses } from "./presses";
import { showsResult } from "./scene";
import type { Session } from "./session";
import type { Undo } from "./undo";

// As on the panel, a press this soon after a game's end or an answer doesn't wipe the result.
const RESULT_MS = 1000;

const PATH_STEPS: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowUp: -1,
    ArrowRight: 1,
    ArrowDown: 1,
    Home: -9,
    End: 9,
};

export function startControls(
    { device, shelf }: Page,
    session: Session,
    undo: Undo,
    address: Address,
): void {
    let lastAction: Promise<unknown> = Promise.resolve();

    /** Each action waits for the one before, so that it sees the panel which it will change. */
    function act(action: () => unknown): void {
        clearNotice();
        lastAction = attempt(lastAction.then(() => device.surveyed).then(action));
    }

    /** A control ends whatever aid is shown, and takes a double click as one. */
    function control(selector: string, action: (button: HTMLButtonElement) => unknown): void {
        onClick(selector, (button) => {
            if (isRepeat(button)) return;
            act(() => {
                session.endAid();
                return action(button);
            });
        });
    }

    /** Whether the last tap was one of a series in Edit, where a double click makes an O. */
    let cycling = false;

    async function tap(cell: number, repeated: boolean): Promise<void> {
        const { scene } = session;
        if (repeated && !cycling) return;
        // A tap on a path only ends it, since it would change a board that can't be seen.
        const leaving = hidesBoard(scene.aid);
        cycling = scene.progress.mode === "edit" && !leaving;
        session.endAid();
        if (leaving || (showsResult(scene) && performance.now() - session.changedAt < RESULT_MS))
            return;
        await device.ask(`tap ${cell}`);
    }

    /** The control that does what holding these cells does on the panel. */
    function controlFor(cells: number[]): HTMLElement | undefined {
        const name = device.holdName(cells);
        const enabled = elements<HTMLButtonElement>("#controls button:not([aria-disabled=true])");
        return enabled.find(({ id, value }) => name === (id || value));
    }

    async function choose(mode: string): Promise<void> {
        await shelf.open(mode);
        if (mode === "quiz") address.announce();
    }

    function startAgain(): Promise<void> {
        return device.begin(device.progress.mode, device.progress.quiz?.seed);
    }

    listenToPresses({
        onTap(cell) {
            const repeated = isRepeat(cell);
            act(() => tap(cell, repeated));
        },
        onHolding(cells) {
            const hold = controlFor(cells)?.textContent;
            drawHold(cells, hold ?? "");
            if (hold !== session.scene.hold) session.update({ hold });
        },
        onHold: (cells) => controlFor(cells)?.click(),
    });

    const inQuiz = (): boolean => !!device.progress.quiz;
    const isAsking = (): boolean => !!device.progress.quiz?.open;
    control("#clear", () => (inQuiz() ? startAgain() : device.ask("hold 5")));
    control("#path", () => session.showPath());
    // An image without `best` would ignore the hold in silence, but it refuses the command.
    control("#best", () =>
        device.ask(`best ${device.progress.board}`).then(() => device.ask("hold 8")),
    );
    control("#fix", () => (inQuiz() ? session.previewFix() : device.ask("hold 9")));
    control("#modes button", ({ value }) => choose(value));
    control("#restart-game, #restart-quiz", startAgain);
    control("#new-quiz", () => device.begin("quiz"));
    control("#lesson button", ({ value }) => device.ask(`panel ${value}`));
    control("#answers button", ({ value }) => isAsking() && device.ask(`tap ${value}`));
    control("#next", () => isAsking() || device.ask("tap 5"));
    control("#done", () => {});

    onClick("#undo", () => act(() => undo.takeBack()));
    onClick("#back", () => session.stepPath(-1));
    onClick("#forward", () => session.stepPath(1));
    onClick("#copy-link", (button) => copy(element<HTMLInputElement>("#quiz-link").value, button));
    onKey("board", (event) => {
        const step = PATH_STEPS[event.key];
        if (step && session.stepPath(step)) event.preventDefault();
        // Enter that stays down is one press, wherever the focus has gone meanwhile.
        if (event.key === "Enter" && event.repeat) event.preventDefault();
        if (event.key === "Escape") session.endAid();
    });
}
