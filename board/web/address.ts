// Links to a board or a quiz: referee.html#board=XXXOO---O and referee.html#quiz=42.
import { Trouble } from "./link/port";
import type { Panel } from "./link/referee";

const COMMANDS = { board: "panel", quiz: "mode quiz" };

// The chip judges the value. This only keeps it one argument on one line: no line end can slip a
// second command in, the line fits the chip's buffer, and it isn't all filler, which the chip skips.
const ONE_ARGUMENT = /^(?=.*[\w.-])[ -~]{1,100}$/;

/** The command that the address asks for, if any, and the seed if that is a quiz. */
export function readAddress(): { command?: string; seed?: string } {
    const given = location.hash.slice(1) || location.search.slice(1);
    const parameters = new URLSearchParams(given);
    for (const [name, command] of Object.entries(COMMANDS)) {
        const value = parameters.get(name);
        if (value !== null && ONE_ARGUMENT.test(value))
            return { command: `${command} ${value}`, seed: name === "quiz" ? value : undefined };
    }
    if (location.hash.length > 1 || Object.keys(COMMANDS).some((name) => parameters.has(name)))
        throw new Trouble("write it as #board=XXXOO---O or #quiz=42");
    return {};
}

/** Keeps the address a link to what is shown. A game, or a quiz with no known seed, has none. */
export function putInAddress({ board, mode }: Panel, seed?: string): void {
    const url = new URL(location.href);
    url.search = "";
    // Mail programs cut the dots from the end of a link.
    url.hash = mode === "edit" && /[XO]/.test(board) ? `board=${board.replaceAll(".", "-")}` : "";
    if (seed) url.hash = `quiz=${encodeURIComponent(seed)}`;
    if (url.href !== location.href) history.replaceState(null, "", url);
}
