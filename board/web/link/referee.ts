// The protocol's commands and events, as the page uses them. It knows no rule of the game.
import version from "../../../firmware/version.h";
import { defined } from "../parts/header";
import type { Fields, Line } from "./lines";
import { CTRL_C, Link } from "./link";
import { type Port, Trouble } from "./port";

export interface Panel {
    board: string;
    state: string;
    mode: string;
    quiz?: { open: boolean; asked: number; score: number };
}

export interface Verdict {
    board: string;
    state: string;
    reachable: boolean;
    final: boolean;
    cells: number[];
    reason: string;
}

const PROTOCOL = defined(version, "REFEREE_PROTOCOL");

// Opening the port resets the board, and its bootloader then swallows input for about 1.5 s.
const BOOT_MS = 2500;

const OTHER_FIRMWARE =
    "That board doesn't answer as the referee. Choose another port, or install the referee " +
    "on it with “Set up a board”.";
const OTHER_PROTOCOL =
    "That referee speaks another protocol. Install this page's version with “Set up a board”.";

const DRAWING_LINE = /^[[\]XO. ]+$/;

/** The board runs some program that the page can't talk to. */
export class Stranger extends Trouble {}

export function cellList(list: string | undefined): number[] {
    return list?.match(/[1-9]/g)?.map(Number) ?? [];
}

/** The verdict's place among the lamps, and among the quiz's answers. */
export function lampOf({ reachable, final }: Verdict): number {
    return Number(reachable) + Number(final);
}

function panelIn({ board, state, mode, asked, score }: Fields): Panel | undefined {
    if (!board?.match(/^[XO.]{9}$/) || !state || !mode) return undefined;
    const quiz = { open: state === "hidden", asked: Number(asked), score: Number(score) };
    return { board, state, mode, quiz: mode === "quiz" ? quiz : undefined };
}

export class Referee {
    /** Gets every report of the panel, in order, whether it was asked for or not. */
    onPanel: (panel: Panel) => void = () => {};
    onEvent: (event: Line) => void = () => {};
    /** Known once it has been identified. */
    version = "";

    readonly link: Link;
    private onIdentity: (identity: Fields) => void = () => {};

    constructor(port: Port) {
        this.link = new Link(port);
        this.link.onLine = (line) => this.hear(line);
    }

    /** Makes sure that a referee is there. One that is starting says so, and any other is asked. */
    async identify(isStarting = true): Promise<Fields> {
        const ask = (): Promise<Fields | undefined> => {
            this.link.send(`${CTRL_C}info\n`);
            return this.awaitIdentity();
        };
        const identity = (await (isStarting ? this.awaitIdentity() : ask())) ?? (await ask());
        if (!identity) throw new Stranger(OTHER_FIRMWARE);
        if (identity.protocol !== PROTOCOL) throw new Stranger(OTHER_PROTOCOL);
        this.version = identity.version ?? "";
        return identity;
    }

    ask(command: string, onText?: (text: string) => void): Promise<Fields> {
        return this.link.turn(() => this.link.ask(command, onText));
    }

    async judge(board: string): Promise<Verdict> {
        const { reachable, final } = await this.ask(`check ${board}`);
        let sentences: string[] = [];
        // The reason is what follows the drawing. Before that may come reports of the panel.
        const { state = "", cells } = await this.ask(`why ${board}`, (text) => {
            sentences = DRAWING_LINE.test(text) ? [] : [...sentences, text];
        });
        return {
            board,
            state,
            reachable: reachable === "yes",
            final: final === "yes",
            cells: cellList(cells),
            reason: sentences.join(" "),
        };
    }

    private awaitIdentity(): Promise<Fields | undefined> {
        return new Promise((resolve) => {
            const timer = setTimeout(() => resolve(undefined), BOOT_MS);
            this.onIdentity = (identity) => {
                clearTimeout(timer);
                resolve(identity);
            };
        });
    }

    private hear(line: Line): void {
        const { kind, name, fields } = line;
        if (kind === "text") return;
        const panel = panelIn(fields);
        if (panel && (name === "ok" || name === "panel")) this.onPanel(panel);
        if (fields.name === "referee") this.onIdentity(fields);
        if (kind === "event") this.onEvent(line);
    }
}
