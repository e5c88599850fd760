// Sorts presses on the large board into taps and holds, by mouse, touch and keyboard. The times are
// the panel's.
import { element, elements, onKey } from "../../parts/dom";

export interface Presses {
    onTap(cell: number): void;
    /** These cells will act as a hold if they stay down. None when that is over. */
    onHolding(cells: number[]): void;
    onHold(cells: number[]): void;
}

const LONGEST_TAP_MS = 1000;
const HOLD_MS = 2000;

/** A press ends as `up`, or as `cancel` if it turns out to be a swipe or the window loses the focus. */
type Contact = (cell: number, change: "down" | "up" | "cancel", time: number) => void;

function sorter({ onTap, onHolding, onHold }: Presses): Contact {
    const downSince = new Map<number, number>();
    let timers: ReturnType<typeof setTimeout>[] = [];
    const held = (): number[] => [...downSince.keys()].sort();

    function hold(): void {
        const cells = held();
        downSince.clear();
        onHolding([]);
        onHold(cells);
    }

    // `time` is the event's own, so that a busy page doesn't make a click look long.
    return (cell, change, time) => {
        const since = downSince.get(cell);
        if ((since === undefined) !== (change === "down")) return;
        timers.forEach(clearTimeout);
        onHolding([]);
        if (since === undefined) {
            downSince.set(cell, time);
            timers = [
                setTimeout(() => onHolding(held()), LONGEST_TAP_MS),
                setTimeout(hold, HOLD_MS),
            ];
        } else {
            downSince.delete(cell);
            if (change === "up" && time - since < LONGEST_TAP_MS) onTap(cell);
        }
    };
}

function listenToPointer(button: HTMLElement, cell: number, contact: Contact): void {
    button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        button.setPointerCapture(event.pointerId);
        contact(cell, "down", event.timeStamp);
    });
    button.addEventListener("pointerup", (event) => contact(cell, "up", event.timeStamp));
    button.addEventListener("pointercancel", () => contact(cell, "cancel", 0));
    // A long touch is a hold, and no wish for a menu.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // Enter, the space bar and screen readers click without a pointer.
    button.addEventListener("click", (event) => {
        if (event.detail !== 0) return;
        contact(cell, "down", 0);
        contact(cell, "up", 0);
    });
}

function listenToDigits(contact: Contact): void {
    const keys = new Map<string, number>();
    onKey("board", (event) => {
        if (event.repeat || !/^[1-9]$/.test(event.key)) return;
        // Or Space would press whichever button was clicked last, which may be Clear.
        element(`[data-cell="${event.key}"]`).focus({ preventScroll: true });
        keys.set(event.code, Number(event.key));
        contact(Number(event.key), "down", event.timeStamp);
    });
    // By its place, because on some keyboards a key is no digit once Shift is let go.
    addEventListener("keyup", (event) => {
        const cell = keys.get(event.code);
        if (cell) contact(cell, "up", event.timeStamp);
    });
}

export function listenToPresses(presses: Presses): void {
    const contact = sorter(presses);
    elements("#cells .cell").forEach((button, index) => {
        listenToPointer(button, index + 1, contact);
        addEventListener("blur", () => contact(index + 1, "cancel", 0));
    });
    listenToDigits(contact);
}
