// What the output came to: all right, the simplest wrong board of each kind, or a likely cause.
import { element, make, setText } from "../../parts/dom";
import { smallBoard } from "../../parts/small_board";
import { copy } from "../../parts/transfer";
import { counted, inWords, sentence } from "../../parts/words";
import type { Marks, Mistake } from "./marker";

export interface Marked {
    result: Marks;
    boards: number;
    quick: boolean;
    /** Left out where the large board would judge by other rules. */
    open?: (board: string) => void;
}

function card(mistake: Mistake, open: Marked["open"]): HTMLElement {
    const { state, wrong, boards, board, cells, expected, said, reason, input } = mistake;
    const share = `${Number(wrong).toLocaleString("en")} of ${counted(Number(boards), "board")}`;
    const answers = make(
        "p",
        {},
        "Expected ",
        make("code", {}, expected),
        ", but the program said ",
        make("code", {}, said),
        ".",
    );
    const actions = make("div", { className: "buttons" }, copyButton(input));
    if (open) actions.append(make("button", { onclick: () => open(board) }, "Open on the board"));
    return make(
        "li",
        { className: "card" },
        make("h3", {}, `${inWords(state)}: wrong on ${share}`),
        smallBoard(board, cells.split(",").map(Number)),
        make("div", {}, answers, make("p", { className: "soft" }, reason)),
        actions,
    );
}

function copyButton(input: string): HTMLElement {
    const button = make("button", { onclick: () => copy(input, button) }, "Copy as input");
    return button;
}

/** The summary's look, its headline, and the line below that. */
function summarize({ result, boards, quick }: Marked): [string, string, string] {
    if (result.fault) return ["warning", sentence(result.fault), sentence(result.cause)];
    const wrong = result.mistakes.reduce((sum, mistake) => sum + Number(mistake.wrong), 0);
    const all = counted(boards, "board");
    if (wrong)
        return [
            "warning",
            `The program fails ${wrong.toLocaleString("en")} of ${all}.`,
            "Here is the simplest wrong board of each kind.",
        ];
    return [
        "card right",
        `The program is right on all ${all}.`,
        quick
            ? "A rare mistake could still hide: the full test has every board."
            : "There are no others.",
    ];
}

/** With nothing, it clears the result. */
export function showResult(marked?: Marked): void {
    const summary = element("#check-summary");
    const [look, headline, remark] = marked ? summarize(marked) : ["", "", ""];
    summary.className = look;
    // Equal text stays, or a screen reader would say it again at each key.
    if (summary.textContent !== headline + remark)
        summary.replaceChildren(make("strong", {}, headline), make("p", {}, remark));
    const { extras = "", mistakes = [] } = marked?.result ?? {};
    element("#check-extras").hidden = !extras;
    setText("#check-extras", extras && sentence(extras));
    element("#check-mistakes").replaceChildren(...mistakes.map((m) => card(m, marked?.open)));
}
