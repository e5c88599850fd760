// Keeps the address and the large board in agreement:
// #board=XXXOO---O, #quiz=42, #play=easy, or nothing for an empty board.
import { Refusal, Trouble } from "../../link/port";
import { clearNotice, showNotice } from "../../parts/notice";
import { EMPTY_BOARD, GAMES, gamesPlayed, LARGEST_SEED, type Progress } from "../../shell/progress";
import type { Page } from "../../shell/view";

// The chip judges a board. This only keeps it one argument on one line: no line end can slip a
// second command in, the line fits the chip's buffer, and it isn't all filler, which the chip skips.
const ONE_ARGUMENT = /^(?=.*[\w.-])[ -~]{1,100}$/;

const LONGEST_QUOTE = 24;

function addressOf({ board, mode, quiz }: Progress): [name: string, value: string] {
    if (quiz) return ["quiz", `${quiz.seed}`];
    if (mode === "test") return ["", ""];
    if (mode !== "edit") return ["play", mode];
    // Mail programs cut the dots from the end of a link.
    return board === EMPTY_BOARD ? ["", ""] : ["board", board.replaceAll(".", "-")];
}

class BadLink extends Trouble {}

function badLink(given: string, cure: string): Trouble {
    const quote = given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given;
    return new BadLink(`The link has “${quote}”, but ${cure}.`);
}

/** A score may be that of whoever had the computer before. Gives nothing if there is none yet. */
function underWay(progress: Progress): string {
    const { quiz } = progress;
    if (quiz && (quiz.asked > 1 || !quiz.open)) {
        const where = `Quiz ${quiz.seed} was already under way here, at question ${quiz.asked}`;
        return `${where}. Go on, or press “Start again”.`;
    }
    return gamesPlayed(progress)
        ? "This game was already under way here. Go on, or press “Reset score”."
        : "";
}

export class Address {
    private following = 0;
    /** What was said of the last link. It is of no use once the panel has moved on. */
    private remark = "";
    /** What the panel had when the page was loaded. */
    private readonly inherited: Progress;

    constructor(private readonly page: Page) {
        this.inherited = page.device.progress;
        page.device.on("progress", () => {
            if (this.following) return;
            this.update();
            if (this.remark) clearNotice(this.remark);
        });
    }

    /** Says so if the game or the quiz on the panel has not just begun. */
    announce(): void {
        this.remark = underWay(this.page.device.progress);
        if (this.remark) showNotice(this.remark);
    }

    /** `opening` is true as the page loads, when a plain address leaves a kept game or quiz alone. */
    async follow(name: string, value: string, opening: boolean): Promise<void> {
        const { device } = this.page;
        this.following++;
        try {
            if (name === "board") await this.showBoard(value);
            else if (name === "quiz") await this.showQuiz(value);
            else if (name === "play") await this.showGame(value);
            else if (name)
                throw badLink(`#${name}`, "a link ends like #board=XXXOO---O or #quiz=42");
            else if (!opening || device.progress.mode === "edit") await this.showBoard(EMPTY_BOARD);
            await device.surveyed;
            if (opening || name === "quiz" || device.progress === this.inherited) this.announce();
        } catch (failure) {
            if (failure instanceof BadLink) this.remark = failure.message;
            throw failure;
        } finally {
            if (!--this.following) this.update();
        }
    }

    private update(): void {
        const [name, value] = addressOf(this.page.device.progress);
        this.page.setAddress(value, name);
    }

    /** With no board, as in the navigation's link, the panel stays as it is. */
    private async showBoard(board: string): Promise<void> {
        if (!board) return;
        const bad = badLink(board, "a board is nine cells, each X, O or -, as in #board=XXXOO---O");
        if (!ONE_ARGUMENT.test(board)) throw bad;
        await this.page.device.ask(`panel ${board}`).catch((failure: unknown) => {
            throw failure instanceof Refusal ? bad : failure;
        });
    }

    private async showQuiz(number: string): Promise<void> {
        const seed = Number(number);
        if (!/^ *\d+ *$/.test(number) || seed < 1 || seed > LARGEST_SEED)
            throw badLink(number, `a quiz has a number from 1 to ${LARGEST_SEED}, as in #quiz=42`);
        await this.page.shelf.open("quiz", seed);
    }

    private async showGame(mode: string): Promise<void> {
        if (!GAMES.includes(mode)) throw badLink(mode, `the games are ${GAMES.join(", ")}`);
        await this.page.shelf.open(mode);
    }
}
