// How a game or a quiz stands: whose turn it is, who won, and the score.
import { element, setEnabled, setText } from "../../parts/dom";
import { counted, inWords } from "../../parts/words";
import {
    GAMES,
    type Game,
    type Progress,
    QUESTIONS_PER_ROUND,
    type Quiz,
} from "../../shell/progress";

function standing(state: string, mode: string, game?: Game): string {
    const side = state.charAt(0);
    const moving = state.endsWith("-to-move");
    if (!game) return moving ? `${side.toUpperCase()}'s turn.` : `${inWords(state)}.`;

    const chip = mode === "learn" ? "The learner" : "The chip";
    const you = `You are ${game.you.toUpperCase()}.`;
    if (moving) return `${you} ${side === game.you ? "Your" : `${chip}'s`} turn.`;
    if (state === "draw") return `${you} It's a draw.`;
    return `${you} ${side === game.you ? "You won!" : "You lost."}`;
}

function rewardInWords(beads: number): string {
    const change = `${beads > 0 ? "gains" : "loses"} ${counted(Math.abs(beads), "bead")}`;
    return `Each of the learner's moves ${change}.`;
}

function tallyInWords({ game, duel }: Progress): string {
    if (game) return `Won ${game.won}, drawn ${game.drawn}, lost ${game.lost}`;
    return duel ? `X won ${duel.x}, O won ${duel.o}, drawn ${duel.drawn}` : "";
}

/** `reward` is what the learner got for the game on the board. */
export function drawGame(progress: Progress, state: string, reward?: number): void {
    const { mode, game } = progress;
    element("#game").hidden = !GAMES.includes(mode);
    if (element("#game").hidden) return;
    setText("#standing", standing(state, mode, game));
    setText("#reward", reward ? rewardInWords(reward) : "");
    setText("#tally", tallyInWords(progress));
    element("#to-beads").hidden = mode !== "learn";
}

function outcomeOf({ asked, right, seen }: Quiz): string {
    if (seen?.includes(asked)) return "Not counted: you saw the verdict. ";
    return right === undefined ? "" : right ? "Right! " : "Wrong. ";
}

function scoreInWords(quiz: Quiz): string {
    const { asked, score, open, round, seen = [] } = quiz;
    const total = `Score:\u00a0${score}\u00a0of\u00a0${asked - Number(open) - seen.length}`;
    if (open) return `Question ${asked}. ${total}`;
    if (asked % QUESTIONS_PER_ROUND) return outcomeOf(quiz) + total;
    const lost = seen.filter((question) => question > asked - QUESTIONS_PER_ROUND).length;
    const ended = `Round ${asked / QUESTIONS_PER_ROUND}: ${round} of ${QUESTIONS_PER_ROUND - lost}`;
    return outcomeOf(quiz) + (asked === QUESTIONS_PER_ROUND ? ended : `${ended}. ${total}`);
}

/** Space and Enter then bring the next question, but never answer one. Text boxes keep the focus. */
export function focusQuiz({ quiz }: Progress): void {
    if (quiz && !document.activeElement?.closest("#console, #quiz-link"))
        element(quiz.open ? "#answers" : "#next").focus({ preventScroll: true });
}

export function drawQuiz({ quiz }: Progress): void {
    element("#quiz").hidden = !quiz;
    element("#share").hidden = !quiz?.open;
    if (!quiz) return;
    setText("#score", scoreInWords(quiz));
    setEnabled("#answers button", quiz.open);
    setEnabled("#next", !quiz.open);

    const link = Object.assign(new URL(location.href), { search: "", hash: `quiz=${quiz.seed}` });
    const box = element<HTMLInputElement>("#quiz-link");
    if (box.value !== link.href) box.value = link.href;
    // The end is the part that matters, since the file lies elsewhere on other computers.
    box.scrollLeft = box.scrollWidth;
}
