// The referee that the page is working with: its own emulated one, or a real board. The progress on
// its panel outlasts a reload and a pulled cable.
import { Emulator, type Light } from "../chip/emulator";
import type { Fields, Line } from "../link/lines";
import { NOT_ANSWERING } from "../link/link";
import { type Panel, Referee, type Verdict } from "../link/referee";
import { choosePort, findReferee, UNPLUGGED, UsbPort } from "../link/usb_port";
import { fromBase64, toBase64 } from "../parts/base64";
import { attempt, clearNotice, showNotice } from "../parts/notice";
import { agrees } from "../parts/question";
import { advance, EMPTY_BOARD, isProgress, isUnderWay, type Progress } from "./progress";
import { canReplay, replay } from "./replay";
import { stored } from "./storage";

interface News {
    /** Each `!` line. */
    event: Line;
    /** Each report of the panel, whether it was asked for or not. */
    panel: Panel;
    /** The progress has changed. This is what it was. */
    progress: Progress;
    /** Another referee has taken over, or this one has restarted. */
    change: undefined;
    /** Another tab has changed the beads of the learner in use. */
    beads: undefined;
    /** The emulated chip's LEDs. A real board's can't be seen. */
    light: Light;
}

const CARRIED_ON = "The board was unplugged, so the page has taken over from where it was.";

const CHOOSE_LEDS =
    "This board doesn't know its LEDs yet, and may show O wrongly. Choose them in “Set up a board”.";

const NOT_KEPT =
    "This browser's storage is full or switched off, so what the chip learns is lost at a reload.";

// Short enough to be read out to a class.
const LARGEST_NEW_SEED = 9999;

const FRESH: Progress = { board: EMPTY_BOARD, mode: "edit" };

const keptEeprom = stored<string>(
    "eeprom",
    (text) => typeof text === "string" && fromBase64(text).length > 0,
);
const keptProgress = stored<Progress>("progress", isProgress, { perTab: true });

function agreesToLeave({ quiz }: Progress): Promise<boolean> {
    const what = quiz ? "quiz" : "game";
    const text = `The board can't take over the ${what} that is under way in this page.`;
    return agrees(`Leave this ${what}?`, text, "Stay in the page", "Use the board");
}

export class Device {
    referee: Referee;
    panel?: Panel;
    progress = FRESH;
    /** Settles once `progress` has caught up with the reports so far. */
    surveyed: Promise<unknown> = Promise.resolve();

    private port?: UsbPort;
    /** How many `arrange`s are under way. The states that they pass through are not progress. */
    private arranging = 0;
    private readonly listeners: { [Kind in keyof News]: ((news: News[Kind]) => void)[] } = {
        event: [],
        panel: [],
        progress: [],
        change: [],
        beads: [],
        light: [],
    };

    private constructor(
        private readonly emulator: Emulator,
        /** The emulated referee, which knows every command whatever a connected board lacks. */
        readonly own: Referee,
    ) {
        this.referee = own;
        emulator.onLight = (light) => this.real || this.tell("light", light);
        let warned = false;
        emulator.onEeprom = (image) => {
            const kept = keptEeprom.save(toBase64(image));
            if (kept) clearNotice(NOT_KEPT);
            else if (!warned) showNotice(NOT_KEPT);
            warned = !kept;
        };
        // All tabs share one learner, or each would overwrite what the others had taught it.
        keptEeprom.watch((image) => {
            emulator.adopt(fromBase64(image));
            if (!this.real) this.tell("beads", undefined);
        });
    }

    static async start(): Promise<Device> {
        const [luck] = crypto.getRandomValues(new Uint16Array(1));
        const emulator = await Emulator.start(fromBase64(keptEeprom.load() ?? ""), luck);
        const device = new Device(emulator, new Referee(emulator));
        await device.own.identify();
        device.use(device.own);
        await device.resume(keptProgress.load() ?? FRESH);
        return device;
    }

    get real(): boolean {
        return this.referee !== this.own;
    }

    on<Kind extends keyof News>(kind: Kind, listener: (news: News[Kind]) => void): void {
        this.listeners[kind].push(listener);
    }

    ask(command: string, onNote?: (text: string) => void): Promise<Fields> {
        return this.referee.ask(command, onNote);
    }

    judge(board: string): Promise<Verdict> {
        return this.referee.judge(board);
    }

    holdName(cells: number[]): string {
        return this.emulator.holdName(cells);
    }

    /** Starts a mode from no score. A quiz without a seed gets new questions. */
    begin(mode: string, seed = 1 + Math.floor(Math.random() * LARGEST_NEW_SEED)): Promise<void> {
        return this.arrange(FRESH, () =>
            this.ask(`mode ${mode === "quiz" ? `quiz ${seed}` : mode}`),
        );
    }

    canResume(progress: Progress): boolean {
        return this.real ? canReplay(progress) : isProgress(progress);
    }

    resume(progress: Progress): Promise<void> {
        return this.arrange(progress, () =>
            this.real
                ? replay(this.referee, progress)
                : this.own.link.turn(async () => this.emulator.resume(progress)),
        );
    }

    /** Works with the board on this port, or on one that the person chooses. */
    async connect(given?: UsbPort): Promise<void> {
        const port = given ?? new UsbPort(await choosePort());
        await this.release();
        try {
            await this.takeOver(port, await findReferee(port));
        } finally {
            if (this.port !== port) await port.close();
        }
    }

    /** Goes on in the page, and closes the board's port. */
    async release(): Promise<void> {
        const { port } = this;
        await Promise.all([this.goOnInPage(), port?.close()]);
    }

    /** Goes on in the page, and gives that port to another user: still open, if it was this one's. */
    async handOver(serial: SerialPort): Promise<UsbPort> {
        const { port } = this;
        await (port?.serial === serial ? this.goOnInPage() : this.release());
        return port?.serial === serial ? port : new UsbPort(serial);
    }

    /** An idle board goes on from where the page is. If a game would be left, the person decides. */
    private async takeOver(port: UsbPort, referee: Referee): Promise<void> {
        port.onLost = () => {
            referee.link.detach();
            showNotice(UNPLUGGED);
        };
        // The page follows a panel by this command, so a board that lacks it is turned away here.
        await referee.ask("score");
        const { stored: hasLeds } = await referee.ask("leds");
        const { board, mode } = await referee.ask("panel");
        const { progress } = this;
        const isAtStake =
            isUnderWay(progress) && (board !== progress.board || mode !== progress.mode);
        const goesOn = mode === "edit" && board === EMPTY_BOARD && canReplay(progress);
        if (isAtStake && !goesOn && !(await agreesToLeave(progress))) return referee.link.detach();
        if (!port.baudRate) return;

        port.onLost = () => {
            attempt(this.release());
            showNotice(CARRIED_ON);
        };
        referee.link.onRevival = () => {
            clearNotice(NOT_ANSWERING);
            attempt(referee.ask("panel"));
        };
        this.port = port;
        this.use(referee);
        if (hasLeds === "no") showNotice(CHOOSE_LEDS);
        if (!goesOn) return void attempt(referee.ask("panel"));
        await this.resume(progress).catch(async (failure: unknown) => {
            // The board may lack the mode. The progress is still the page's.
            await this.goOnInPage();
            throw failure;
        });
    }

    private async goOnInPage(): Promise<void> {
        if (!this.port) return;
        const { referee, progress } = this;
        this.port.onLost = () => {};
        this.port = undefined;
        referee.link.detach();
        this.use(this.own);
        this.emulator.lookAfresh();
        // The wiring test is nothing to go on with.
        await (isProgress(progress) ? this.resume(progress) : this.ask("panel"));
    }

    private use(referee: Referee): void {
        this.referee = referee;
        referee.onPanel = (panel) => {
            if (referee !== this.referee) return;
            this.panel = panel;
            if (!this.arranging) this.surveyed = attempt(this.survey());
            this.tell("panel", panel);
        };
        referee.onEvent = (event) => {
            if (referee !== this.referee) return;
            if (event.name === "ready") {
                attempt(referee.ask("panel"));
                this.tell("change", undefined);
            }
            this.tell("event", event);
        };
        // Whatever it said of a connection is no longer true.
        clearNotice();
        this.tell("change", undefined);
    }

    /** Has `work` bring the panel to `goal`, which also holds what the referee can't tell. */
    private async arrange(goal: Progress, work: () => Promise<unknown>): Promise<void> {
        this.arranging++;
        try {
            await work();
            await this.ask("panel");
        } finally {
            this.arranging--;
        }
        await this.survey(goal);
    }

    private async survey(known?: Progress): Promise<void> {
        const { referee } = this;
        const score = await referee.ask("score");
        const { panel, progress: before } = this;
        // If the modes differ, another report is on its way.
        if (referee !== this.referee || this.arranging) return;
        if (!panel || score.mode !== panel.mode) return;

        const progress = advance(known ?? before, panel, score);
        if (progress.game && progress.mode === "learn" && !this.real)
            progress.game.lesson = this.emulator.lesson();
        if (JSON.stringify(progress) === JSON.stringify(before)) return;
        this.progress = progress;
        if (isProgress(progress)) keptProgress.save(progress);
        this.tell("progress", before);
    }

    private tell<Kind extends keyof News>(kind: Kind, news: News[Kind]): void {
        for (const listener of this.listeners[kind]) listener(news);
    }
}
