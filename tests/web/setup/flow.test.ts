// Set up a board, as a teacher does it, on boards with the real bootloaders.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Viewport } from "puppeteer-core";
import { VERSION } from "../../../board/web/views/setup/firmware";
import { inBrowser } from "../harness/browser";
import { type Classroom, PHONE, PROJECTOR } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import type { Model } from "./arduino";

const INSTALL = `Install ${VERSION}`;
const TEST = "Store and test";
const SKIP = "Store without a test";
const [HEADING, NOTICE, NOW] = ["#setup-view h2", "#notice-text", "#setup-now"];
const IN_ORDER = [1, 2, 3, 4, 5, 6, 7, 8, 9];

async function open(room: Classroom): Promise<void> {
    await room.inject("setup/usb");
    await room.open("#setup");
}

/** With a version, the board already runs the referee. */
async function plugIn(room: Classroom, model: Model, version = ""): Promise<void> {
    await room.page.evaluate((m, v) => socket.plugIn(m, v), model, version);
}

async function startTest(room: Classroom, leds: string): Promise<void> {
    await open(room);
    await plugIn(room, "uno", VERSION);
    await room.press("Choose the port", "Keep it");
    await chooseLeds(room, leds);
    await room.press(TEST);
    await room.shows(NOW, /cell/);
}

async function chooseLeds(room: Classroom, build: string): Promise<void> {
    await room.shows(HEADING, "Choose the LEDs");
    await room.click(`#setup-builds [value=${build}]`);
}

async function pressButtons(room: Classroom, buttons: number[]): Promise<void> {
    for (const button of buttons) await room.page.evaluate((n) => socket.press(n), button);
}

/** Byte 1 of the EEPROM, which is 1 for plain LEDs. */
function storesLeds(room: Classroom, value: number): Promise<void> {
    return eventually(() => room.page.evaluate(() => socket.board?.eeprom[1]), value);
}

function openings(room: Classroom): Promise<number | undefined> {
    return room.page.evaluate(() => socket.board?.openings);
}

function freesPort(room: Classroom): Promise<void> {
    return eventually(() => room.page.evaluate(() => !socket.board?.writable), true);
}

async function tabAndPress(room: Classroom, id: string): Promise<void> {
    await room.has(`#${id}:not([aria-disabled=true])`);
    for (let tabs = 0; !(await room.page.$(`#${id}:focus`)); tabs++) {
        assert(tabs < 30, `Tab doesn't reach #${id}.`);
        await room.keys("Tab");
    }
    await room.keys("Enter");
}

inBrowser("set up a board", (test) => {
    test("takes a blank Uno and then a blank old Nano through every step", async (room) => {
        await open(room);
        await room.shows("#setup-port", /No physical board has been tried/);
        await plugIn(room, "uno");
        await room.press("Choose the port");
        await room.shows("#setup-install", /doesn't run the referee.*replaces the program/);
        const seen = await room.page.evaluateHandle(() => {
            const bar = document.querySelector("progress#setup-progress") as HTMLProgressElement;
            const shares = new Set<number>();
            new MutationObserver(() => shares.add(bar.value)).observe(bar, { attributes: true });
            return shares;
        });
        await room.press(INSTALL);
        await room.shows(
            "#setup-stored",
            new RegExp(`^Referee ${VERSION} was installed and read back`),
        );
        assert((await seen.evaluate((shares) => shares.size)) > 100);

        await chooseLeds(room, "buttons");
        await room.press(TEST);
        await room.shows(NOW, /^Lit now: cell \d$/);
        await storesLeds(room, 1);
        await pressButtons(room, IN_ORDER);
        await room.shows("#setup-waiting", "All nine have answered.");
        await room.press("Finish");
        await room.shows(HEADING, "Board 1 is ready");
        assert.equal(await openings(room), 1);

        await room.press("Next board");
        await freesPort(room);
        await plugIn(room, "old Nano");
        await room.flashes(".setup-status", /through the old Nano bootloader/, () =>
            room.press("Choose the port", INSTALL),
        );
        await room.press(SKIP);
        await storesLeds(room, 1);
        await room.shows(
            "#setup-log tbody",
            `2 ${VERSION}, installed plain skipped 1 ${VERSION}, installed plain passed`,
        );

        await room.press("Use it on this page");
        await room.shows("#source", "Real board");
        await room.showsBoard(".........");
        assert.equal(await openings(room), 3);

        await room.press("Set up a board", "Choose the port");
        await room.shows("#setup-found", /the same as this page's/);
        assert.equal(await openings(room), 3);
    });

    test("asks for the port of a board that was unplugged after its last step", async (room) => {
        await open(room);
        await plugIn(room, "uno", VERSION);
        await room.press("Choose the port", "Keep it", SKIP);
        await room.shows(HEADING, "Board 1 is ready");
        // A browser gives a board that comes back a new port, and the old one stays dead.
        await plugIn(room, "uno", VERSION);
        await room.press("Use it on this page");
        await room.shows("#source", "Real board");
    });

    test("asks a new board's owner for its LEDs, and switches its exhibit", async (room) => {
        const again = async (): Promise<void> => {
            await room.press("Next board");
            await room.page.evaluate(() => socket.board?.plugIn());
            await room.press("Choose the port", "Keep it");
            await room.shows("#setup-stored", "The board is set for plain LEDs.");
            await room.press(SKIP);
            await room.control("Next board");
        };
        await open(room);
        await plugIn(room, "uno", VERSION);
        await room.press("Choose the port", "Keep it");
        await room.shows("#setup-stored", /doesn't know its LEDs yet/);
        await room.press(SKIP);
        await room.control("Next board");
        await room.page.select("#setup-exhibit-mode", "quiz");
        await room.click("#setup-exhibit-seed");
        await room.keys("Control+a", "4", "2", "Tab");
        await room.press("Run it as an exhibit");
        await room.control("Next board");

        await room.page.$eval("input#setup-exhibit-seed", (seed) => seed.stepUp());
        await again();
        await room.has("#setup-exhibit-on:checked");
        await room.shows("#setup-exhibit-seed", "42");
        await room.press("Run it as an exhibit");
        await again();
        await room.has("#setup-exhibit-on:not(:checked)");
    });

    test("names the driver that works when a CH340 doesn't open on Windows", async (room) => {
        await open(room);
        await plugIn(room, "uno");
        await room.page.evaluate(() => {
            Object.defineProperty(navigator, "userAgent", {
                value: "Mozilla/5.0 (Windows NT 10.0)",
            });
            socket.alter({ opening: "busy", usbVendorId: 0x1a86 });
        });
        await room.press("Choose the port");
        await room.shows(NOTICE, /CH340 driver\. Install version 3\.5\.2019\.1/);
    });

    test("fails buttons that answer in any wrong order, and passes a second try", async (room) => {
        await startTest(room, "keypad");
        await pressButtons(room, [1, 2, 3, 4, 5, 6, 9, 8, 7]);
        await room.shows("#setup-cures", /in the order 1, 2, 3, 4, 5, 6, 9, 8, 7\./);
        await room.press("Finish");
        await room.shows("#setup-log .fault", /buttons out of order$/);
        await room.press("Next board", "Choose the port", "Keep it", TEST);
        await room.shows(NOW, /cell/);
        await pressButtons(room, [5, 1]);
        await room.shows("#setup-cures", /press Test again/);
        await room.press("Test again");
        await room.shows("#setup-cures, .ticked", "");
        await pressButtons(room, IN_ORDER);
        await room.shows("#setup-waiting", "All nine have answered.");
        await room.press("Finish");
        await room.shows(HEADING, "Board 2 is ready");
    });

    test("updates an older referee, whose settings stay, at the second try", async (room) => {
        await open(room);
        await plugIn(room, "uno", "0.9.0");
        await room.page.evaluate(() => socket.board?.eeprom.set([0xa1, 0]));
        await room.press("Choose the port");
        await room.shows("#setup-found", /runs referee 0\.9\.0, which is older/);
        assert.equal(await room.text("#setup-keep"), "");

        await room.page.evaluate(() => socket.pullAt(100));
        await room.press(INSTALL);
        await room.shows(NOTICE, /was unplugged/);
        await room.page.evaluate(() => socket.board?.plugIn());
        await room.press("Choose the port", INSTALL);
        await room.shows("#setup-stored", /installed and read back/);
        await room.shows(NOTICE, "");
        await room.press(SKIP);
        await room.shows("#setup-log tbody", `1 ${VERSION}, installed red and green skipped`);
        await storesLeds(room, 0);
    });

    test("names each trouble with a port or a chip, and then succeeds", async (room) => {
        await open(room);
        await room.press("Choose the port");
        await room.shows(NOTICE, /No port was chosen/);
        await room.shows("#setup-missing", /cable only charges.*CH340.*Bluetooth/);

        await plugIn(room, "diecimila");
        await room.press("Choose the port", INSTALL);
        await room.shows(NOTICE, /has an ATmega168.*Nothing was changed/);

        await plugIn(room, "uno");
        await room.page.evaluate(() => socket.alter({ opening: "busy" }));
        await room.press("Choose the port");
        await room.shows(NOTICE, /port is busy/);
        await room.page.evaluate(() => socket.alter({ opening: "never" }));
        await room.press("Choose the port");
        await room.shows(NOTICE, /port didn't open/);

        await room.page.evaluate(() => socket.alter({ opening: "fine", wornByte: 20000 }));
        await room.press("Choose the port", INSTALL);
        await room.shows(NOTICE, /read back differs/);

        await room.press("Choose the port");
        await room.shows(HEADING, "Install the referee");
        await room.page.evaluate(() => socket.board?.unplug());
        await room.shows(NOTICE, /was unplugged/);

        await plugIn(room, "uno");
        await room.press("Choose the port", INSTALL);
        await room.shows("#setup-stored", /installed and read back/);
    });

    test("shows the light that the pins give, and leads from faults to cures", async (room) => {
        await startTest(room, "bicolor");
        await room.page.waitForFunction(
            () =>
                socket.light?.green === 1 << 4 &&
                document.querySelector(".setup-cell[data-light=green]")?.textContent === "5" &&
                document.querySelector("#setup-now")?.textContent === "Lit now: cell 5, green",
            { polling: 10 },
        );
        await room.page.waitForFunction(
            () =>
                socket.light?.lamps === 1 << 1 &&
                document.querySelector("#setup-lights [data-light=on]")?.textContent === "IN PLAY",
            { polling: 10 },
        );

        await room.press("Cell 4 stays dark");
        await room.shows("#setup-cures", /^Cell 4 is dark.*D9\.$/);
        await room.press("Cell 5 stays dark", "Cell 6 stays dark");
        await room.shows("#setup-cures", "The middle row is dark: check its wire to D9.");
        await pressButtons(room, [1, 2, 4, 5, 7, 8]);
        await room.shows(".ticked", "1 2 4 5 7 8");
        await room.press("A button gets no tick", "Something else is wrong");
        await room.shows("#setup-silent div", /^The right column does nothing.*A5\.$/);
        await room.shows("#setup-faults", /green .*before red/i);
        await room.press("Finish");
        await room.shows(HEADING, "Board 1 needs another look");
        await room.shows("#setup-log .fault", /3 lights dark, 3 buttons without a tick$/);
    });

    test("goes on with the test after a reset, and after a wire is moved", async (room) => {
        await startTest(room, "keypad");
        await pressButtons(room, [3, 2, 1]);
        await room.page.evaluate(() => socket.board?.pressReset());
        // What was lit at the reset stays on the screen, and can be only one of these.
        await room.shows(NOW, /cell/);
        await room.shows(NOW, /IMPOSSIBLE|IN PLAY|FINAL/);
        await pressButtons(room, [6, 5, 4, 9, 8, 7]);
        await room.shows("#setup-cures", /Move the left column's from A5 to A3/);

        await room.page.evaluate(() => socket.board?.unplug());
        await room.shows(NOW, /isn't connected/);
        await room.page.evaluate(() => socket.board?.plugIn());
        await room.press("Test again");
        await room.shows(NOW, /cell/);
        await room.shows("#setup-cures, .ticked", "");

        await room.press("Connect a board");
        await room.shows(NOTICE, /using that port to set up a board/);
        await room.page.evaluate(() => location.assign("#board"));
        await freesPort(room);
        // Out of the test, an empty board shows IN PLAY and no cell, for good.
        await eventually(() => room.page.evaluate(() => socket.light), {
            red: 0,
            green: 0,
            lamps: 2,
        });
        await pressButtons(room, [1]);
        await eventually(() => room.page.evaluate(() => socket.light), {
            red: 1,
            green: 0,
            lamps: 2,
        });
    });

    test("takes no harm from a double click", async (room) => {
        await open(room);
        await plugIn(room, "uno", VERSION);
        await room.press("Choose the port", "Keep it", SKIP);
        await room.shows(HEADING, "Board 1 is ready");
        for (const [button, heading] of [
            ["Next board", "Choose the port"],
            ["Only see the wiring", "Choose the LEDs"],
        ] as const)
            await room.doubleClick(await room.control(button), async () => {
                await room.shows(HEADING, heading);
                await room.has("#setup-choose:not([aria-disabled=true])");
            });
        assert(await room.page.$("#setup-builds [value=keypad]:checked"));
        await freesPort(room);
    });

    test("offers the .hex, the command and the wiring without Web Serial", async (room) => {
        await room.page.evaluateOnNewDocument(() => {
            Object.defineProperty(navigator, "serial", { value: undefined });
        });
        await room.open("#setup");
        await room.shows("#setup-port", /lacks Web Serial/);
        assert.equal(await room.text("#setup-choose"), "");
        const { name, bytes } = await room.saved(() => room.press("Save referee.hex"));
        assert.equal(name, "referee.hex");
        assert.deepEqual(bytes, readFileSync(`${process.env.WORK}/images/full/referee.hex`));
        const command = await room.copied("Copy the command");
        assert.match(command, /^avrdude .*referee\.hex/);
        assert(readFileSync("docs/setup.md", "utf8").includes(command));

        await room.press("Only see the wiring");
        for (const build of ["bicolor", "buttons", "keypad"]) {
            await chooseLeds(room, build);
            const shown = await room.page.$eval("#setup-picture img", async (image) => {
                await image.decode();
                return decodeURIComponent(image.src.slice(image.src.indexOf(",") + 1));
            });
            assert.equal(shown, readFileSync(`docs/images/breadboard-${build}.svg`, "utf8"));
        }
    });

    for (const [name, screen] of Object.entries<Viewport>({ phone: PHONE, projector: PROJECTOR }))
        test(
            `fits a ${name} at every step, by the keyboard alone`,
            async (room) => {
                const check = async (heading: string): Promise<void> => {
                    await room.shows(HEADING, heading);
                    await room.has("#setup-choose:not([aria-disabled=true])");
                    await room.assertFitsAcross();
                    if (screen === PROJECTOR)
                        assert.equal((await room.overflow()).down, 0, heading);
                    else await room.assertAccessible();
                };
                await open(room);
                await plugIn(room, "uno", VERSION);
                await check("Choose the port");
                await tabAndPress(room, "setup-choose");
                await check("Install the referee");
                await tabAndPress(room, "setup-keep");
                await check("Choose the LEDs");
                await room.keys("Tab", "ArrowDown");
                await tabAndPress(room, "setup-start-test");
                await check("Test the wiring");
                await room.keys("Tab", "Space");
                await room.shows("#setup-cures", /^IMPOSSIBLE is dark.*D11/);
                await tabAndPress(room, "setup-finish");
                await check("Board 1 needs another look");
                await room.shows("#setup-log tbody", /kept plain 1 light dark/);
            },
            screen,
        );
});
