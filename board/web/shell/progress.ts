// Where the people at a panel have got to: all that it takes to go on from there, on any referee.
// This is what the page stores, so a field never changes its meaning.
import type { Fields } from "../link/lines";
import type { Panel } from "../link/referee";

/** Against the chip: the person's side, and their results since the mode was entered. */
export interface Game {
    you: "x" | "o";
    won: number;
    drawn: number;
    lost: number;
    /** Which beads the page's own learner has drawn in this game. */
    lesson?: number[];
}

/** How many games of a duel had each result. The chip doesn't count these. */
export interface Duel {
    x: number;
    o: number;
    drawn: number;
}

export interface Quiz {
    seed: number;
    asked: number;
    score: number;
    open: boolean;
    /** This round's score. */
    round: number;
    /** Whether the answer to this question was right, if the page saw it given. */
    right?: boolean;
    /** The questions that don't count, because their verdict was shown before they were answered. */
    seen?: number[];
}

export interface Progress {
    board: string;
    mode: string;
    game?: Game;
    duel?: Duel;
    quiz?: Quiz;
}

export const EMPTY_BOARD = ".........";
export const LARGEST_SEED = 65535;
export const QUESTIONS_PER_ROUND = 9;

export const GAMES = ["duel", "easy", "perfect", "learn"];

const NO_DUELS: Duel = { x: 0, o: 0, drawn: 0 };
const DUEL_RESULTS: Partial<Record<string, keyof Duel>> = {
    "x-won": "x",
    "o-won": "o",
    draw: "drawn",
};

function isCount(value: unknown, least = 0, most = 0xffff): boolean {
    return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

function isGame({ you, won, drawn, lost, lesson = [] }: Game): boolean {
    return ["x", "o"].includes(you) && [won, drawn, lost, ...lesson].every((n) => isCount(n));
}

// Format 1 lets a stored quiz lack its seed and its round's score.
function isQuiz({ seed = 1, asked, score, round = 0, open, seen = [] }: Quiz): boolean {
    return (
        typeof open === "boolean" &&
        isCount(seed, 1, LARGEST_SEED) &&
        isCount(asked, 1) &&
        isCount(score, 0, asked - Number(open)) &&
        isCount(round, 0, QUESTIONS_PER_ROUND) &&
        seen.every((question) => isCount(question, 1, asked))
    );
}

/** Whether a referee can be put in this state. */
export function isProgress(value: unknown): boolean {
    const { board, mode, game, duel, quiz } = value as Progress;
    if (typeof board !== "string" || !/^[XO.]{9}$/.test(board)) return false;
    if (game && !isGame(game)) return false;
    if (duel && ![duel.x, duel.o, duel.drawn].every((n) => isCount(n))) return false;
    return quiz ? mode === "quiz" && isQuiz(quiz) : ["edit", ...GAMES].includes(mode);
}

export function gamesPlayed({ game, duel = NO_DUELS }: Progress): number {
    return game ? game.won + game.drawn + game.lost : duel.x + duel.o + duel.drawn;
}

/** Whether a game or a quiz has begun. */
export function isUnderWay(progress: Progress): boolean {
    return progress.mode !== "edit" && (progress.board !== EMPTY_BOARD || !!gamesPlayed(progress));
}

/** Closes an open question whose board is `shown` outside the quiz, and so with its verdict. */
export function afterSeeing(progress: Progress, shown: Progress): Progress {
    const { board, quiz } = progress;
    if (!quiz?.open || shown.quiz || shown.board !== board) return progress;
    const seen = [...(quiz.seen ?? []), quiz.asked];
    return { ...progress, quiz: { ...quiz, open: false, seen } };
}

function advanceDuel(before: Progress, { board, state }: Panel): Duel {
    const duel = before.duel ?? NO_DUELS;
    const result = before.mode === "duel" && before.board !== board && DUEL_RESULTS[state];
    return result ? { ...duel, [result]: duel[result] + 1 } : duel;
}

function advanceQuiz(old: Quiz | undefined, now: Quiz): Quiz {
    const answered = (quiz: Quiz): number => quiz.asked - Number(quiz.open);
    if (old?.seed !== now.seed || answered(now) < answered(old)) return now;
    const right = old.open ? now.score > old.score : old.right;
    const sameQuestion = old.asked === now.asked && !now.open;
    return { ...now, right: sameQuestion ? right : undefined, seen: old.seen };
}

/** Joins a report of the panel, the reply to `score`, and what only the page has seen. */
export function advance(before: Progress, panel: Panel, score: Fields): Progress {
    const { board, mode, quiz } = panel;
    const { you, won, drawn, lost, seed, round } = score;
    if (you === "x" || you === "o")
        return {
            board,
            mode,
            game: { you, won: Number(won), drawn: Number(drawn), lost: Number(lost) },
        };
    if (mode === "duel") return { board, mode, duel: advanceDuel(before, panel) };
    if (!quiz) return { board, mode };
    const { asked, open } = quiz;
    const now = { seed: Number(seed), asked, score: quiz.score, open, round: Number(round) };
    return { board, mode, quiz: advanceQuiz(before.quiz, now) };
}
