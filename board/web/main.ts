// The page's entry point: joins the controls to a referee, emulated at first and real on request.
import { Emulator } from "./chip/emulator";
import { Trouble } from "./link/port";
import { Referee } from "./link/referee";
import { remoteButtons, type SetButton } from "./link/remote_buttons";
import { openUsbPort } from "./link/usb_port";
import { attempt, Session } from "./session";
import { drawLight, listenToButtons } from "./view/board";
import { showCensus } from "./view/census";
import { element, onClick, onKey, setEnabled, setText, showNotice } from "./view/dom";
import { lampOf } from "./view/scene";
import { ConsoleView } from "./view/terminal";

interface Device {
    session: Session;
    setButton: SetButton;
    real: boolean;
}

const UNPLUGGED =
    "The board was unplugged, so the page is on the emulated chip. " +
    "Plug it in and connect again.";

const consoleView = new ConsoleView();
const print = (text: string): void => consoleView.print(text);
let device: Device = startEmulator();

function startEmulator(): Device {
    const emulator = new Emulator();
    emulator.onLight = drawLight;
    const referee = new Referee(emulator);
    const session = new Session(referee, print);
    attempt(referee.identify().then(() => session.followAddress()));
    return { session, setButton: (cell, down) => emulator.setButton(cell, down), real: false };
}

async function startRealBoard(): Promise<Device> {
    const port = await openUsbPort();
    const referee = new Referee(port);
    try {
        await new Promise((resolve, reject) => {
            port.onLost = () => reject(new Trouble(UNPLUGGED));
            referee.identify().then(resolve, reject);
        });
    } catch (trouble) {
        await port.close();
        throw trouble;
    }
    port.onLost = () => {
        switchTo(startEmulator());
        showNotice(UNPLUGGED);
    };
    const session = new Session(referee, print);
    session.onScene = ({ verdict }) => {
        // Its light can't be seen from here, so the lamps follow its verdict.
        drawLight({ red: 0, green: 0, lamps: verdict ? 1 << lampOf(verdict) : 0 });
        // The emulator takes the board from there if the cable is pulled.
        session.updateAddress();
    };
    return { session, setButton: remoteButtons((command) => session.send(command)), real: true };
}

function switchTo(next: Device): void {
    attempt(device.session.referee.link.close());
    device = next;
    document.body.classList.toggle("real", device.real);
    drawConnection();
}

function drawConnection(): void {
    setText("#source", device.real ? "Real board" : "Emulated chip");
    setText("#connect", device.real ? "Disconnect" : "Connect a board");
    setEnabled("#connect", true);
}

async function toggleConnection(): Promise<void> {
    showNotice("");
    setText("#connect", "Connecting…");
    setEnabled("#connect", false);
    try {
        switchTo(device.real ? startEmulator() : await startRealBoard());
    } finally {
        drawConnection();
    }
}

/** A press on a path only ends it, since it would change a board that can't be seen. */
function pressCell(cell: number, down: boolean): void {
    const { onPath } = device.session;
    if (down) device.session.endAid();
    if (!(down && onPath)) device.setButton(cell, down);
}

consoleView.onLines = (lines) => attempt(device.session.conversation.say(lines));
consoleView.onCancel = () => attempt(device.session.conversation.cancel());
listenToButtons(pressCell);
onKey(({ key }) => key === "Escape" && device.session.endAid());

onClick("#connect", () => attempt(toggleConnection()));
onClick("#dismiss", () => showNotice(""));
onClick("#modes button", ({ value }) => device.session.obey(`mode ${value}`));
onClick("#lesson button", ({ value }) => device.session.obey(`panel ${value}`));
onClick("[data-send]", ({ dataset }) => device.session.obey(dataset.send ?? ""));
onClick("#path", () => attempt(device.session.showPath()));
onClick("#back", () => device.session.stepPath(-1));
onClick("#forward", () => device.session.stepPath(1));
onClick("#done", () => device.session.endAid());
onClick("#hide-reasons", () => device.session.draw());
onClick("#count", () => attempt(showCensus(device.session.referee)));
onClick("#credits", () => element<HTMLDialogElement>("#licences").showModal());

addEventListener("hashchange", () => {
    showNotice("");
    attempt(device.session.followAddress());
});
