// Check my program: hands out a judge's test input, and marks the output that comes back.
import { element, elements, make, onClick, setText } from "../../parts/dom";
import { asText, fileInput, type Input } from "../../parts/file_input";
import { clearNotice, showNotice } from "../../parts/notice";
import { copy, save } from "../../parts/transfer";
import { counted } from "../../parts/words";
import { lazyHooks, type Page, type View } from "../../shell/view";
import { Marker, type Problem, type Wrapper } from "./marker";
import { showResult } from "./result";
import html from "./view.html";
import "./view.css";

// Several times the longest right output, in UTF-16 too.
const LARGEST_OUTPUT = 4_000_000;

/** In an address, `#check=794` is that judge's quick test, and `#check=794-full` its full one. */
const FULL = "-full";

class Check {
    private readonly judge = element<HTMLSelectElement>("#check-judge");
    private readonly language = element<HTMLSelectElement>("#check-language");
    private readonly quick = element<HTMLInputElement>("#check-quick");
    private readonly full = element<HTMLInputElement>("#check-full");
    private boards = 0;
    private wrappers: Wrapper[] = [];
    private given?: Input;
    private output?: string;

    constructor(
        private readonly marker: Marker,
        private readonly page: Page,
    ) {
        this.judge.append(...marker.problems.map(({ name, title }) => new Option(title, name)));
        for (const control of [this.judge, this.quick, this.full])
            control.addEventListener("change", () => {
                clearNotice();
                this.choose();
            });
        this.language.addEventListener("change", () => this.showWrapper());

        onClick("#check-copy", (button) => copy(marker.input(), button));
        onClick("#check-save", () => save("input.txt", marker.input()));
        onClick("#check-copy-wrapper", (button) => copy(this.wrapper.text, button));
        onClick("#check-save-wrapper", () => save(this.wrapper.file, this.wrapper.text));
        fileInput(element("#check-output"), {
            label: "What your program printed",
            limit: LARGEST_OUTPUT,
            onInput: (input) => this.take(input),
        });
        // A pasted output is that of a new run, so it replaces the last.
        const box = element<HTMLTextAreaElement>("#check-output textarea");
        box.addEventListener("paste", () => box.select());
    }

    /** A plain address keeps the choice that was made before. */
    show(value: string): void {
        const isFull = value.endsWith(FULL);
        const name = isFull ? value.slice(0, -FULL.length) : value;
        const problem = this.marker.find(name);
        if (problem) {
            this.judge.value = problem.name;
            (isFull ? this.full : this.quick).checked = true;
        }
        this.choose();
        if (value && !problem) showNotice(`There is no judge "${name}". Choose one from the list.`);
    }

    private get problem(): Problem {
        return this.marker.find(this.judge.value) as Problem;
    }

    private get wrapper(): Wrapper {
        return this.wrappers[this.language.selectedIndex] as Wrapper;
    }

    private choose(): void {
        const { problem } = this;
        this.boards = this.marker.choose(problem, this.quick.checked);
        this.page.setAddress(problem.name + (this.quick.checked ? "" : FULL));
        setText("#check-question", `${problem.question} Print ${problem.words}.`);
        setText("#check-sample-input", problem.input);
        setText("#check-sample-output", problem.output);
        setText("#check-count", counted(this.boards, "board"));
        for (const advice of elements("#check-view [data-kind]"))
            advice.hidden = advice.dataset.kind !== problem.kind;

        const before = this.language.value;
        this.wrappers = this.marker.wrappers();
        this.language.replaceChildren(
            ...this.wrappers.map(({ language }) =>
                make("option", { selected: language === before }, language),
            ),
        );
        this.showWrapper();
        this.mark();
    }

    private showWrapper(): void {
        element("#check-wrapper").hidden = !this.wrappers.length;
        if (this.wrappers.length) setText("#check-wrapper-text", this.wrapper.text);
    }

    private async take(input: Input): Promise<void> {
        this.given = input;
        const text = await asText(input);
        if (this.given !== input) return;
        this.output = input.name || text ? text : undefined;
        this.mark();
    }

    private mark(): void {
        if (this.output === undefined) {
            showResult();
            return;
        }
        showResult({
            result: this.marker.mark(this.output),
            boards: this.boards,
            quick: this.quick.checked,
            open: this.problem.first === "X" ? (board) => this.page.openBoard(board) : undefined,
        });
    }
}

export const checkView: View = {
    name: "check",
    title: "Check my program",
    html,
    start: (page) => lazyHooks(async () => new Check(await Marker.load(), page)),
};
