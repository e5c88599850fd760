// The totals, and the rows a page at a time. A total shows only the rows that it counts.
import { element, elements, make, onClick, setEnabled, setText } from "../../parts/dom";
import { smallBoard } from "../../parts/small_board";
import { columnName, MOST_COLUMNS } from "./controls";
import type { Judge, Reading, Row } from "./judge";

const PAGE_ROWS = 50;

// In the order of `enum file_verdict`.
const TOTALS = ["Impossible", "In play", "Final", "Faulty"];

const figure = (count: number): string => count.toLocaleString("en");

interface Column {
    heading: string;
    /** Its cells' class. */
    kind: string;
    content(row: Row): Node | string;
}

function drawBoard({ picture, text }: Row): Node {
    if (!picture) return make("code", {}, text);
    const swapped = picture.asIfXStarted === picture.board ? "" : ", with X and O swapped";
    const title = `Open on the large board${swapped}`;
    return make("button", { title }, smallBoard(picture.board, picture.cells));
}

// The verdict comes before the file's own columns, so that it is in view however many they are.
function columnsOf({ columns, labelColumn }: Reading, rows: Row[], hasJudge: boolean): Column[] {
    const label = labelColumn < columns.length ? columnName(columns, labelColumn) : "Label";
    const own = columns.slice(0, MOST_COLUMNS).map((_, i) => ({
        heading: columnName(columns, i),
        kind: "own",
        content: (row: Row) => row.fields[i] ?? "",
    }));
    const all: (Column | false)[] = [
        rows.some((row) => row.label) && {
            heading: label,
            kind: "label",
            content: (row) => row.label,
        },
        { heading: "Board", kind: "picture", content: drawBoard },
        { heading: "Verdict", kind: "verdict", content: (row) => row.verdict },
        hasJudge && {
            heading: "Answer",
            kind: "answer",
            content: (row) => (row.picture ? row.word : ""),
        },
        { heading: "Reason", kind: "reason", content: (row) => row.reason },
        ...own.filter((_, i) => i !== labelColumn),
    ];
    return all.filter((column) => !!column);
}

export class Table {
    private columnsFor: (rows: Row[]) => Column[] = () => [];
    /** The records that the chosen total counts. */
    private indices: number[] = [];
    private start = 0;

    constructor(
        private readonly judge: Judge,
        private readonly open: (board: string) => void,
    ) {
        onClick("#files-previous", () => this.turnBy(-PAGE_ROWS));
        onClick("#files-next", () => this.turnBy(PAGE_ROWS));
    }

    show(reading: Reading, verdicts: Uint8Array, hasJudge: boolean): void {
        this.columnsFor = (rows) => columnsOf(reading, rows, hasJudge);
        const all = [...verdicts.keys()];
        const first = this.total("All", all);
        const others = TOTALS.map((name, verdict) =>
            this.total(
                name,
                all.filter((index) => verdicts[index] === verdict),
            ),
        );
        element("#files-totals").replaceChildren(first, ...others);
        this.choose(first, all);
    }

    private total(name: string, indices: number[]): HTMLElement {
        const button = make(
            "button",
            { disabled: !indices.length, onclick: () => this.choose(button, indices) },
            `${name}: ${figure(indices.length)}`,
        );
        return button;
    }

    private choose(chosen: HTMLElement, indices: number[]): void {
        for (const button of elements("#files-totals button"))
            button.ariaPressed = `${button === chosen}`;
        this.indices = indices;
        this.turnTo(0);
    }

    /** On a phone the buttons lie far below the first row. */
    private turnBy(rows: number): void {
        this.turnTo(this.start + rows);
        element("#files-totals").scrollIntoView({ block: "nearest" });
    }

    private turnTo(start: number): void {
        const rows = this.indices.slice(start, start + PAGE_ROWS).map((i) => this.judge.row(i));
        const columns = this.columnsFor(rows);
        const end = start + rows.length;
        this.start = start;
        element("#files-table thead tr").replaceChildren(
            make("th", { scope: "col" }, "Row"),
            ...columns.map(({ heading }) => make("th", { scope: "col" }, make("div", {}, heading))),
        );
        element("#files-table tbody").replaceChildren(...rows.map((r) => this.draw(r, columns)));
        element("#files-table").scrollTop = 0;
        element("#files-pages").hidden = this.indices.length <= PAGE_ROWS;
        setText("#files-shown", `${figure(start + 1)} to ${figure(end)}`);
        setEnabled("#files-previous", start > 0);
        setEnabled("#files-next", end < this.indices.length);
    }

    private draw(row: Row, columns: Column[]): HTMLElement {
        const drawn = make("tr", {}, make("th", { scope: "row" }, row.row));
        drawn.dataset.verdict = row.verdict;
        drawn.classList.toggle("fault", row.verdict === "error");
        for (const { heading, kind, content } of columns) {
            const cell = make("td", { className: `files-${kind}` }, make("div", {}, content(row)));
            cell.dataset.heading = heading; // a phone has no room for the table's head
            drawn.append(cell);
        }
        const { picture } = row;
        // Dragging over a row's text selects it, to be copied.
        if (picture)
            drawn.onclick = ({ target }) => {
                const isOnButton = (target as Element).closest("button");
                if (isOnButton || !`${getSelection()}`) this.open(picture.asIfXStarted);
            };
        return drawn;
    }
}
