// Back, Forward and a reload return to the place that was left. The browser can't do that itself,
// because it scrolls before the view is on the screen.
import { elements } from "../parts/dom";
import { stored } from "./storage";

interface Place {
    top: number;
    /** These two count within the view, since a lesson is drawn afresh for each visit. */
    keysOpen: boolean[];
    focus: number;
}

const VIEW = ".view:not([hidden])";

const answerKeys = (): HTMLDetailsElement[] => elements(`${VIEW} article details`);
const controls = (): HTMLElement[] => elements(`${VIEW} :is(a, button)`);

/** By the number that each entry of the history is given. */
type Places = [number, Place][];

const kept = stored<Places>(
    "places",
    (value) => (value as Places).every(([, { keysOpen }]) => Array.isArray(keysOpen)),
    { perTab: true, inherited: false },
);
const places = new Map(kept.load());
let entry = 0;

addEventListener("pagehide", () => kept.save([...places.set(entry, here())]));

function here(): Place {
    return {
        top: scrollY,
        keysOpen: answerKeys().map(({ open }) => open),
        focus: controls().indexOf(document.activeElement as HTMLElement),
    };
}

function returnTo({ top, keysOpen, focus }: Place): void {
    for (const [i, key] of answerKeys().entries()) key.open = !!keysOpen[i];
    controls()[focus]?.focus({ preventScroll: true });
    scrollTo(0, top);
}

/** `follow` puts the view of the new address on the screen. */
export function keepingPlace(follow: () => void): void {
    places.set(entry, here());
    history.scrollRestoration = "manual";
    entry = history.state ?? Math.random();
    history.replaceState(entry, "");
    follow();
    const place = places.get(entry);
    if (place) returnTo(place);
}
