// The learning curve: the learner's results, in stretches of games against one opponent.
import { element, make, setText } from "../../parts/dom";
import { counted } from "../../parts/words";

export const RESULTS = ["won", "drawn", "lost"] as const;
type Result = (typeof RESULTS)[number];

export type Tally = Record<Result, number>;
export interface Stretch extends Tally {
    /** `careful`, `perfect`, `random` or `you`. */
    opponent: string;
}

// One point of the curve. Fewer games would show mostly chance.
const STRETCH_GAMES = 20;

// A longer curve is drawn and kept in longer stretches.
const MOST_STRETCHES = 120;

export function games({ won, drawn, lost }: Tally): number {
    return won + drawn + lost;
}

export function tally(count: (result: Result) => number): Tally {
    return { won: count("won"), drawn: count("drawn"), lost: count("lost") };
}

export function isCurve(value: unknown): boolean {
    return (value as Stretch[]).every(
        (stretch) =>
            typeof stretch.opponent === "string" &&
            RESULTS.every((result) => Number.isInteger(stretch[result]) && stretch[result] >= 0) &&
            games(stretch) > 0,
    );
}

function total(curve: Stretch[]): number {
    return curve.reduce((sum, stretch) => sum + games(stretch), 0);
}

/** Joins neighbours with the same opponent, as long as they fit `limit` games. */
function join(curve: Stretch[], limit: number): Stretch[] {
    const joined: Stretch[] = [];
    for (const next of curve) {
        const last = joined.at(-1);
        if (last?.opponent === next.opponent && games(last) + games(next) <= limit)
            joined[joined.length - 1] = { ...last, ...tally((name) => last[name] + next[name]) };
        else joined.push(next);
    }
    return joined;
}

export function extend(curve: Stretch[], more: Stretch): Stretch[] {
    let limit = STRETCH_GAMES;
    while (limit * MOST_STRETCHES < total(curve)) limit *= 2;
    return join([...curve, more], limit);
}

/** Runs from the first game to the last, through the middle of each stretch. */
function points(curve: Stretch[], result: Result, width: number): string {
    let played = 0;
    const all = curve.flatMap((stretch, i) => {
        const from = played;
        played += games(stretch);
        const places = [(from + played) / 2];
        if (curve[i - 1]?.opponent !== stretch.opponent) places.unshift(from);
        if (curve[i + 1]?.opponent !== stretch.opponent) places.push(played);
        return places.map(
            (x) => `${(100 * x) / width},${100 - (100 * stretch[result]) / games(stretch)}`,
        );
    });
    return all.join(" ");
}

function drawOpponents(curve: Stretch[], width: number): void {
    const of = (opponent: string, text = ""): HTMLElement => {
        const span = make("span", {}, text);
        span.dataset.opponent = opponent;
        return span;
    };
    const bands = join(curve, Infinity).map((run) => {
        const band = of(run.opponent);
        band.style.width = `${(100 * games(run)) / width}%`;
        return band;
    });
    const names = [...new Set(curve.map(({ opponent }) => opponent))].map((name) => of(name, name));
    element("#learner-opponents").replaceChildren(
        make("div", { className: "bands" }, ...bands),
        make("div", { className: "key" }, names.length ? "Against" : "", ...names),
    );
}

/** `toCome` keeps room for the games of a training that is under way. */
export function drawCurve(curve: Stretch[], toCome: number): void {
    const width = Math.max(total(curve) + toCome, STRETCH_GAMES);
    for (const result of RESULTS)
        element(`#learner-curve polyline.${result}`).setAttribute(
            "points",
            points(curve, result, width),
        );
    drawOpponents(curve, width);
    setText("#learner-axis", counted(width, "game"));
    const last = curve.at(-1);
    const latest = last && `Of the last ${counted(games(last), "game")} it lost ${last.lost}.`;
    element("#learner-curve").setAttribute(
        "aria-label",
        `The learning curve of ${counted(total(curve), "game")}. ${latest ?? ""}`.trim(),
    );
}
