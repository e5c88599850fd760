// Takes one board after another from its port to a tested panel.
import { Trouble } from "../../link/port";
import { type Referee, Stranger } from "../../link/referee";
import { choosePort, findReferee, NOT_CHOSEN, type UsbPort } from "../../link/usb_port";
import { element, setText } from "../../parts/dom";
import { attempt, clearNotice, showNotice } from "../../parts/notice";
import type { Device } from "../../shell/device";
import { BuildChoice, LED_NAMES } from "./builds";
import { ExhibitSwitch } from "./exhibit";
import { age, describe, IMAGE, VERSION } from "./firmware";
import { drawBusy, drawFinished, drawStatus, drawStep, type Step } from "./steps";
import { type Bootloader, type Progress, upload } from "./upload";
import { WiringTest } from "./wiring_test";

const NO_START =
    "The referee was installed and read back, but it doesn't answer. " +
    "It needs a 16 MHz ATmega328P; an 8 MHz board, or a clone with an LGT8F328P, won't do.";
const NO_LEDS_STORED = "The board doesn't know its LEDs yet, so choose them here.";
const UNPLUGGED = "The board was unplugged. Plug it in, and choose its port again.";

const STAGES: Record<Progress["stage"], string> = {
    finding: "Looking for",
    writing: "Leave the cable in. Writing through",
    reading: "Leave the cable in. Reading back through",
};

function warnOfUnload(event: BeforeUnloadEvent): void {
    event.preventDefault();
}

export class Flow {
    private step: Step = "port";
    private busy = false;
    /** There while it is open. */
    private port?: UsbPort;
    /** There while a referee answers on the port. */
    private referee?: Referee;
    /** Ten boards in a row are likely to be of one kind. */
    private bootloader?: Bootloader;
    private installed = false;
    private version = "";
    private readonly choice = new BuildChoice();
    private readonly exhibit = new ExhibitSwitch();
    private readonly test = new WiringTest();

    constructor(private readonly device: Device) {}

    /** Does one piece of work at a time. The port is held only while the view is on the screen. */
    run(work: () => Promise<void>): void {
        if (this.busy) return;
        this.busy = true;
        clearNotice();
        drawBusy(true);
        const finish = async (): Promise<void> => {
            if (element("#setup-view").hidden) await this.leave();
            this.busy = false;
            drawBusy(false);
        };
        attempt(work().finally(finish));
    }

    async choose(): Promise<void> {
        await this.connect();
        this.offerInstall();
    }

    async install(): Promise<void> {
        const { port } = this;
        if (!port) return this.restart();
        await this.detach();
        addEventListener("beforeunload", warnOfUnload);
        try {
            const report = ({ stage, bootloader, share }: Progress): void =>
                drawStatus(`${STAGES[stage]} ${bootloader.name}…`, share);
            this.bootloader = await upload(port, IMAGE, report, this.bootloader);
            drawStatus("Starting the referee…", 1);
            await this.open(port);
            if (this.referee?.version !== VERSION) throw new Trouble(NO_START);
        } catch (trouble) {
            await this.restart();
            throw trouble;
        } finally {
            removeEventListener("beforeunload", warnOfUnload);
        }
        this.installed = true;
        await this.offerLeds();
    }

    async offerLeds(): Promise<void> {
        await this.stopTest();
        const news = this.installed ? [`Referee ${VERSION} was installed and read back.`] : [];
        if (this.referee) {
            const setting = await this.referee.ask("leds");
            const leds = setting.leds === "single" ? "single" : "bicolor";
            if (setting.stored === "no") news.push(NO_LEDS_STORED);
            else news.push(`The board is set for ${LED_NAMES[leds]} LEDs.`);
            if (setting.stored !== "no") this.choice.suggest(leds);
        }
        setText("#setup-stored", news.join(" "));
        this.choice.draw();
        this.go("leds");
    }

    async startTest(): Promise<void> {
        const referee = await this.storeLeds();
        if (!referee) return;
        this.test.start(this.choice.leds);
        this.go("test");
        await referee.ask("mode test");
    }

    async skipTest(): Promise<void> {
        if (await this.storeLeds()) await this.finish();
    }

    async finishTest(): Promise<void> {
        await this.finish(this.test.faults);
    }

    /** The switch only ever stays where the board has it. */
    switchExhibit(): void {
        const { exhibit } = this;
        if (this.busy) return void exhibit.draw();
        const { commands } = exhibit;
        const store = async (): Promise<void> => {
            const referee = commands.length ? await this.reach() : undefined;
            if (!referee) return;
            for (const command of commands) await referee.ask(command);
            await exhibit.read(referee);
        };
        this.run(() => store().finally(() => exhibit.draw()));
    }

    /** Hands the board to the rest of the page, which asks for its port if it was unplugged. */
    async use(): Promise<void> {
        drawStatus("Connecting…");
        await this.detach();
        const { port } = this;
        this.port = undefined;
        await this.device.connect(port);
        await this.restart();
    }

    async restart(): Promise<void> {
        await this.close();
        this.installed = false;
        this.go("port");
    }

    /** Frees the port for the other views. The later steps can connect again by themselves. */
    async leave(): Promise<void> {
        await (this.step === "install" ? this.restart() : this.close());
    }

    private go(step: Step): void {
        this.step = step;
        drawStep(step);
    }

    private offerInstall(): void {
        const current = this.isCurrent();
        setText("#setup-found", describe(this.referee?.version));
        setText("#setup-upload", `Install ${VERSION}`);
        element("#setup-upload").classList.toggle("primary", !current);
        element("#setup-keep").hidden = !current;
        this.installed = false;
        this.go("install");
    }

    private isCurrent(): boolean {
        return !!this.referee && age(this.referee.version) <= 0;
    }

    /** The board is unplugged for wiring, so it may have to be found again, and may be another. */
    private async reach(): Promise<Referee | undefined> {
        if (!this.referee) await this.connect();
        return this.isCurrent() ? this.referee : void this.offerInstall();
    }

    private async storeLeds(): Promise<Referee | undefined> {
        const referee = await this.reach();
        await referee?.ask(`leds ${this.choice.leds}`);
        return referee;
    }

    private async finish(faults?: string[]): Promise<void> {
        await this.stopTest();
        const firmware = `${this.version}, ${this.installed ? "installed" : "kept"}`;
        drawFinished(firmware, LED_NAMES[this.choice.leds], faults);
        this.go("done");
    }

    private async connect(): Promise<void> {
        const serial = await choosePort().catch((trouble: Trouble) => {
            if (trouble.message === NOT_CHOSEN)
                element<HTMLDetailsElement>("#setup-missing").open = true;
            throw trouble;
        });
        await this.close();
        this.port = await this.device.handOver(serial);
        drawStatus("Asking the board what it runs…");
        await this.open(this.port).catch(async (trouble: unknown) => {
            await this.close();
            throw trouble;
        });
    }

    private async open(port: UsbPort): Promise<void> {
        const referee = await findReferee(port).catch((trouble) => {
            if (!(trouble instanceof Stranger)) throw trouble;
        });
        port.onLost = () => attempt(this.lose());
        if (!referee) return;
        this.referee = referee;
        this.version = referee.version;
        referee.onEvent = (event) => {
            this.test.hear(event);
            // A reset ends the board's test, while the page's goes on.
            if (event.name === "ready" && this.test.running) attempt(referee.ask("mode test"));
        };
        await this.exhibit.read(referee);
    }

    /** From the third step on, the person is meant to unplug the board to wire it. */
    private async lose(): Promise<void> {
        const { step, busy } = this;
        this.referee?.link.detach();
        await this.leave();
        if (busy || step === "install") showNotice(UNPLUGGED);
    }

    /** Stops talking to the referee, and leaves the port open. */
    private async detach(): Promise<void> {
        await this.stopTest();
        this.referee?.link.detach();
        this.referee = undefined;
    }

    private async close(): Promise<void> {
        await this.detach();
        const { port } = this;
        this.port = undefined;
        await port?.close();
    }

    /** Closing the port doesn't reset the board, which would go on with its test. */
    private async stopTest(): Promise<void> {
        if (!this.test.running) return;
        this.test.stop();
        await this.referee?.ask("mode edit").catch(() => {});
    }
}
