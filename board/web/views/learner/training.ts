// Train and Stop, and the record of every game that the curve is drawn from.
import type { Fields, Line } from "../../link/lines";
import { pause } from "../../link/port";
import { element, onClick, setEnabled, setText } from "../../parts/dom";
import { attempt } from "../../parts/notice";
import { counted } from "../../parts/words";
import type { Device } from "../../shell/device";
import { stored } from "../../shell/storage";
import {
    drawCurve,
    extend,
    games,
    isCurve,
    RESULTS,
    type Stretch,
    type Tally,
    tally,
} from "./curve";

/** What one press of Train asked for, and the results so far. */
interface Order extends Stretch {
    wanted: number;
}

const NO_GAMES = tally(() => 0);

// The page's chip would finish before anyone saw the curve grow, so it trains in rounds, with a
// pause after each. A real board gets one command, because each ends in writes to its EEPROM.
const MOST_ROUNDS = 10;
const SHORTEST_ROUND = 20;
const PAUSE_MS = 200;

// The chip keeps beads and no history, so a real board's curve starts when it is connected.
const ownCurve = stored<Stretch[]>("curve", isCurve);

// A reload goes on with these. Another tab must not, or they would be played twice.
const ownOrders = stored<Order[]>("training", (value) => (value as Order[]).every(isOrder), {
    perTab: true,
    inherited: false,
});

function isOrder(order: Order): boolean {
    const counts = [order.wanted, ...RESULTS.map((result) => order[result])];
    return /^[a-z]+$/.test(order.opponent) && counts.every(Number.isInteger) && toPlay(order) > 0;
}

function toPlay(order: Order): number {
    return order.wanted - games(order);
}

function sum(counts: number[]): number {
    return counts.reduce((total, count) => total + count, 0);
}

function summary(results: Stretch): string {
    const [won, drawn, lost] = RESULTS.map((result) => results[result].toLocaleString("en"));
    const played = `${counted(games(results), "game")} against the ${results.opponent} opponent`;
    return `${played}: it won ${won}, drew ${drawn} and lost ${lost}.`;
}

function chosen(name: string): string {
    return element<HTMLSelectElement>(`#learner-${name}`).value;
}

export class Training {
    private curve = ownCurve.load() ?? [];
    /** Each press waits for those before it. */
    private orders = ownOrders.load() ?? [];
    private working = false;
    /** The order whose `train` command the chip is busy with. The console's has none. */
    private inHand?: Order;
    /** What that command has reported so far. */
    private reported: Tally = NO_GAMES;
    /** The order's results before that command. */
    private secured: Tally = NO_GAMES;

    constructor(
        private readonly device: Device,
        private readonly onBeadsChanged: () => void,
    ) {
        onClick("#learner-train", () => {
            const wanted = Number(chosen("games"));
            this.setOrders([...this.orders, { opponent: chosen("opponent"), wanted, ...NO_GAMES }]);
            attempt(this.work());
        });
        onClick("#learner-stop", () => {
            this.stop();
            if (this.inHand) device.referee.link.interrupt();
        });
        device.on("event", (event) => this.hear(event));
        // Another tab's games may leave every bead as it was, and then nothing else tells of them.
        ownCurve.watch((curve) => device.real || this.show(curve, ""));
        // Its beads replace what this round has taught so far, so those games are played again.
        device.on("beads", () => this.inHand && Object.assign(this.inHand, this.secured));
        device.on("change", () => {
            this.reported = NO_GAMES;
            this.inHand = undefined;
            this.show(device.real ? [] : (ownCurve.load() ?? []), "");
            this.stop();
        });
        attempt(this.work());
    }

    private get toCome(): number {
        return sum(this.orders.map(toPlay));
    }

    draw(): void {
        drawCurve(this.curve, this.toCome);
        setEnabled("#learner-stop", this.orders.length > 0);
        setEnabled("#learner-forget", !this.orders.length);
    }

    private setOrders(orders: Order[]): void {
        this.orders = orders.filter((order) => toPlay(order) > 0);
        ownOrders.save(this.device.real ? [] : this.orders);
        this.draw();
    }

    /** Gives up what was still to come, and says so. */
    private stop(): void {
        const { toCome } = this;
        this.setOrders([]);
        if (toCome) this.show(this.curve, `Stopped, with ${counted(toCome, "game")} unplayed.`);
    }

    private async work(): Promise<void> {
        if (this.working) return;
        this.working = true;
        try {
            while (this.orders.length) {
                await this.playRound();
                await pause(PAUSE_MS);
            }
        } finally {
            this.working = false;
            this.stop();
        }
    }

    private playRound(): Promise<void> {
        const { real, referee } = this.device;
        return referee.link.turn(async () => {
            const [order] = this.orders;
            if (!order) return;
            const most = real ? Infinity : Math.max(order.wanted / MOST_ROUNDS, SHORTEST_ROUND);
            this.inHand = order;
            this.secured = tally((result) => order[result]);
            try {
                await referee.link.ask(`train ${Math.min(toPlay(order), most)} ${order.opponent}`);
            } finally {
                this.inHand = undefined;
            }
        });
    }

    private hear({ name, fields }: Line): void {
        if (name === "train") this.progress(fields);
        if (name === "reward") {
            const result = tally((kind) => Number(kind === fields.result));
            this.show(extend(this.curve, { opponent: "you", ...result }), "");
            this.saveCurve();
        }
        if (name === "forget") {
            this.show([], "It has forgotten everything.");
            this.saveCurve();
            this.onBeadsChanged();
        }
    }

    private progress(fields: Fields): void {
        const { opponent = "" } = fields;
        const now = tally((result) => Number(fields[result]));
        const added = tally((result) => now[result] - this.reported[result]);
        const order = this.inHand;
        if (order) for (const result of RESULTS) order[result] += added[result];
        const curve = games(added) ? extend(this.curve, { opponent, ...added }) : this.curve;
        const isStopped = !!order && !this.orders.includes(order);
        const outlook = this.toCome
            ? `${this.toCome.toLocaleString("en")} more to come.`
            : `The curve has ${counted(sum(curve.map(games)), "game")}.`;
        const news = `${summary(order ?? { opponent, ...now })} ${outlook}`;
        this.show(curve, isStopped ? `Stopped after ${news}` : news);

        // The chip stores its beads as a command ends, so that is when all else is stored too.
        const isOver = fields.games === fields.of;
        this.reported = isOver ? NO_GAMES : now;
        if (!isOver) return;
        this.setOrders(this.orders);
        this.saveCurve();
        this.onBeadsChanged();
    }

    private show(curve: Stretch[], news: string): void {
        this.curve = curve;
        this.draw();
        setText("#learner-trained", news);
    }

    private saveCurve(): void {
        if (!this.device.real) ownCurve.save(this.curve);
    }
}
