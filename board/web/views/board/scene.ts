// Puts what the chip has said on the screen, in words and marks.
import { lampOf, type Verdict } from "../../link/referee";
import { element, elements, setEnabled, setText } from "../../parts/dom";
import { inWords } from "../../parts/words";
import { GAMES, type Progress } from "../../shell/progress";
import { type Aid, drawAid, hidesBoard, pathIn, pictureOf } from "./aids";
import { drawBoard } from "./large_board";
import { drawGame, drawQuiz } from "./play";

export interface Scene {
    progress: Progress;
    state: string;
    /** Missing while the chip is being asked, and while a quiz question is open. */
    verdict?: Verdict;
    aid?: Aid;
    /** The beads that the learner got for this game. */
    reward?: number;
    /** What the cells that are down are about to do. */
    hold?: string;
}

const VERDICT_NAMES = ["Impossible", "In play", "Final"];

const HINTS: Partial<Record<string, string>> = {
    edit: "Tap a cell for X, again for O, again to empty it.",
    duel: "Two people take turns. Tap a cell to move.",
    easy: "Beat the chip. You start, then sides swap.",
    perfect: "It never loses. You start, then sides swap.",
    learn: "It starts, and learns from each game.",
    quiz: "Cells 1, 2 and 3 give the three answers too.",
    test: "This is the wiring test. Choose a mode to end it.",
};

function isGameOver({ progress, state }: Scene): boolean {
    return GAMES.includes(progress.mode) && !state.endsWith("-to-move");
}

export function showsResult(scene: Scene): boolean {
    return isGameOver(scene) || scene.progress.quiz?.open === false;
}

function hintFor(scene: Scene): string {
    if (scene.hold) return `Keep holding for ${scene.hold}, or let go.`;
    if (pathIn(scene.aid)) return "The arrow keys step. Tap the board to leave.";
    if (hidesBoard(scene.aid)) return "Tap the board to see the question again.";
    if (isGameOver(scene)) return "Tap a cell for the next game.";
    if (scene.progress.quiz?.open === false)
        return "Tap a cell, or press Space, for the next board.";
    return HINTS[scene.progress.mode] ?? "";
}

/** The verdict, less what the teacher wants the class to find. */
function disclosed(verdict?: Verdict): Verdict | undefined {
    if (!verdict || !element<HTMLInputElement>("#hide-reasons").checked) return verdict;
    return { ...verdict, state: "", cells: [], reason: "The reason is hidden." };
}

// While the chip is being asked, the last verdict stays, so that the page doesn't flicker.
function drawVerdict(verdict: Verdict | undefined, isQuestion: boolean): void {
    element("#judgement").ariaBusy = `${!verdict && !isQuestion}`;
    if (!verdict && !isQuestion) return;
    setEnabled("#path", !!verdict?.reachable);
    setEnabled("#best", !!verdict?.reachable && !verdict.final);
    setEnabled("#fix", !!verdict && !verdict.reachable);
    element("#verdict").dataset.lamp = verdict ? `${lampOf(verdict)}` : "";
    setText("#verdict", verdict ? (VERDICT_NAMES[lampOf(verdict)] ?? "") : "Your verdict?");
    setText("#state", verdict ? inWords(verdict.state) : "");
    setText("#reason", verdict?.reason ?? "");
}

export function drawScene(scene: Scene): void {
    const { progress, aid } = scene;
    const { board, mode } = progress;
    const verdict = disclosed(scene.verdict);
    drawBoard(
        pictureOf(aid, board) ?? { board, marked: verdict?.cells ?? [], markedAs: "deciding" },
    );
    drawVerdict(verdict, !!progress.quiz?.open);
    drawAid(aid);
    drawGame(progress, scene.state, scene.reward);
    drawQuiz(progress);
    setText("#hint", hintFor(scene));
    for (const button of elements<HTMLButtonElement>("#modes button"))
        button.ariaPressed = `${button.value === mode}`;
    for (const button of elements<HTMLButtonElement>("#lesson button"))
        button.ariaPressed = `${mode === "edit" && button.value === board}`;
}
