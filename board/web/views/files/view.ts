// Judge a file: reads it as the PC programs do, and shows whose board is what, and why.
import { element, onClick, setEnabled, setText } from "../../parts/dom";
import { asText, fileInput, type Input } from "../../parts/file_input";
import { clearNotice, showNotice } from "../../parts/notice";
import { copy, save } from "../../parts/transfer";
import { counted, sentence } from "../../parts/words";
import { lazyHooks, type Page, type View } from "../../shell/view";
import { AUTOMATIC, Controls } from "./controls";
import { type Choices, Judge, type Reading } from "./judge";
import { Table } from "./table";
import html from "./view.html";
import "./view.css";

// Two million boards, which a phone still has the memory for.
const LARGEST_FILE = 20_000_000;

const GARBLED =
    "Some letters could not be read. The verdicts hold, but choose the encoding before you save " +
    "the names.";
const BAD_SIGNS = "X, O and an empty cell each need a sign of their own, with no comma in it.";
const NO_MEMORY = "The browser has no memory for this file. Split it, or use the PC programs.";

class Files {
    private readonly menu = element<HTMLSelectElement>("#files-judge");
    private readonly table: Table;
    private readonly controls = new Controls((choices) => {
        this.choices = choices;
        this.read();
    });
    private input?: Input;
    private choices = AUTOMATIC;
    private reading?: Reading;
    private reads = 0;
    /** The judge for which the input was last read. */
    private readFor = "";

    constructor(
        private readonly judge: Judge,
        private readonly page: Page,
    ) {
        this.table = new Table(judge, (board) => page.openBoard(board));
        this.menu.append(...judge.problems.map(({ name, title }) => new Option(title, name)));
        this.menu.addEventListener("change", () => {
            clearNotice();
            this.choose(this.menu.value);
        });
        onClick("#files-switch", () => {
            this.choose(this.reading?.other?.name ?? this.menu.value);
            this.menu.focus();
        });
        onClick("#files-copy", (button) => copy(judge.words(), button));
        onClick("#files-save", () => save("answers.txt", judge.words()));
        onClick("#files-csv", () => save(`answers.${this.reading?.ending}`, judge.csv()));
        fileInput(element("#files-input"), {
            label: "Boards, as text, CSV or JSON",
            limit: LARGEST_FILE,
            onInput: (input) => this.take(input),
        });
    }

    /** A plain address keeps the choice that was made before. */
    show(value: string): void {
        const problem = this.judge.find(value);
        this.choose(problem?.name ?? this.menu.value);
        if (value && !problem)
            showNotice(`There is no judge "${value}". Choose one from the list.`);
    }

    private choose(name: string): void {
        this.menu.value = name;
        this.page.setAddress(name);
        setText("#files-question", this.judge.find(name)?.question ?? "");
        if (name !== this.readFor) this.read();
    }

    /** The teacher's choices outlast her edits, but would misread another file. */
    private take(input: Input): void {
        if (!input.isEdit) {
            this.choices = AUTOMATIC;
            this.controls.close();
        }
        this.input = input.name || input.bytes.length ? input : undefined;
        this.read();
    }

    private async read(): Promise<void> {
        const { input, choices } = this;
        const turn = ++this.reads;
        this.readFor = this.menu.value;
        if (!input) return this.showStatus();
        if (!this.judge.understands(choices.cells)) return this.showStatus(BAD_SIGNS);

        // What was pasted or typed has been text all along.
        const text = await asText(input, (input.name && choices.encoding) || undefined);
        if (turn !== this.reads) return;
        let reading: Reading;
        try {
            reading = this.judge.read(text, this.readFor, choices);
        } catch (failure) {
            if (!(failure instanceof RangeError)) throw failure;
            return this.showStatus(NO_MEMORY);
        }
        // The old rows' records are gone, and commands may take a while.
        element("#files-rows").inert = true;
        await this.judge.runCommands(this.judge.find(this.readFor)?.first);
        if (turn === this.reads) this.showReading(reading, choices);
    }

    private showReading(reading: Reading, choices: Choices): void {
        const { refusal, note, garbled, columns, likeliest } = reading;
        const verdicts = this.judge.verdicts();
        const found = `Found ${counted(verdicts.length, "row")}. ${note && sentence(note)}`;
        this.reading = reading;
        this.controls.show(columns, choices, likeliest, !!refusal || garbled);
        this.showStatus(refusal ? sentence(refusal) : garbled ? GARBLED : "", refusal ? "" : found);

        element("#files-other").hidden = !reading.other;
        setText("#files-other-name", reading.other?.title ?? "");
        Object.assign(element("#files-rows"), { hidden: !verdicts.length, inert: false });
        setEnabled("#files-csv", !garbled);
        this.table.show(reading, verdicts, !!this.readFor);
    }

    /** Takes the rows away, too. */
    private showStatus(trouble = "", found = ""): void {
        setText("#files-trouble", trouble);
        setText("#files-reading", found.trim());
        element("#files-forms").hidden = !!this.input;
        element("#files-how").hidden = !this.input;
        element("#files-other").hidden = true;
        element("#files-rows").hidden = true;
    }
}

export const filesView: View = {
    name: "files",
    title: "Judge a file",
    html,
    start: (page) => lazyHooks(async () => new Files(await Judge.load(), page)),
};
