// Brings a real board back to an earlier state, by the taps that lead there.
import { cellList, lampOf, type Referee } from "../link/referee";
import { type Progress, QUESTIONS_PER_ROUND, type Quiz } from "./progress";

const ANSWERS = 3;

/** The chip can't be told which moves to make, so a game against it can't be played again. */
export function canReplay({ mode }: Progress): boolean {
    return ["edit", "duel", "quiz"].includes(mode);
}

export async function replay(referee: Referee, { board, mode, quiz }: Progress): Promise<void> {
    if (quiz) return replayQuiz(referee, quiz);
    if (mode === "edit") return void (await referee.ask(`panel ${board}`));
    const { moves } = await referee.ask(`path ${board}`);
    await referee.ask("mode duel");
    for (const cell of cellList(moves)) await referee.ask(`tap ${cell}`);
}

/** Which answers to give rightly, so that the score and this round's score both come out. */
function isToBeRight(question: number, { asked, score, round }: Quiz): boolean {
    const beforeRound = asked - 1 - ((asked - 1) % QUESTIONS_PER_ROUND);
    return question <= (question > beforeRound ? beforeRound + round : score - round);
}

async function replayQuiz(referee: Referee, quiz: Quiz): Promise<void> {
    let panel = await referee.ask(`mode quiz ${quiz.seed}`);
    for (let question = 1; question <= quiz.asked - Number(quiz.open); question++) {
        const lamp = lampOf(await referee.judge(panel.board ?? ""));
        const answer = isToBeRight(question, quiz) ? lamp : (lamp + 1) % ANSWERS;
        await referee.ask(`tap ${answer + 1}`);
        if (question < quiz.asked) panel = await referee.ask("tap 5");
    }
}
