// The Web Serial path, against the stand-in port.
import assert from "node:assert/strict";
import { type Classroom, EMPTY, inBrowser } from "./classroom";
import type { Kind } from "./stand_in";

const REFUSALS: [Kind, RegExp][] = [
    ["not-chosen", /^No port was chosen/],
    ["refused", /refused access/],
    ["busy", /busy/],
    ["loose", /unplugged/],
    ["other-firmware", /doesn't answer as the referee/],
];

async function plugIn(room: Classroom, address = ""): Promise<void> {
    await room.page.addInitScript({ path: `${process.env.BUILD}/tests/web/stand_in.js` });
    await room.open(address);
}

async function connect(room: Classroom, kind: Kind): Promise<void> {
    await room.page.evaluate((to) => Object.assign(standIn, { kind: to }).kind, kind);
    await room.press("Connect a board");
}

async function connected(room: Classroom): Promise<void> {
    await connect(room, "uno");
    await room.shows("#source", "Real board");
}

function pupilPresses(room: Classroom, cell: number, ...contacts: boolean[]): Promise<void> {
    return room.page.evaluate(
        (press) => {
            for (const down of press.contacts) standIn.board?.setButton(press.cell, down);
        },
        { cell, contacts },
    );
}

inBrowser("a real board", (test) => {
    test("the page mirrors a pupil's taps and holds, and drives the board", async (room) => {
        await plugIn(room, "#board=OOO------");
        await room.showsBoard("OOO......");
        await connected(room);
        await room.showsBoard(EMPTY, "In play X to move");
        await pupilPresses(room, 1, true, false);
        await room.showsBoard("X........", "In play O to move");
        await room.shows(".lamp.lit", "In play");
        await pupilPresses(room, 8, true);
        await room.marks([5]);
        await pupilPresses(room, 8, false);

        await room.clickCells(2);
        await room.showsBoard("XX.......", "Impossible Too many X");
        await room.page.keyboard.down("5");
        await room.showsBoard(EMPTY);
        await room.page.keyboard.up("5");
        await room.unfoldConsole();
        await room.type("XXXOO....\n");
        await room.shows(".xterm-rows", /\.{4} valid # /);
    });

    test("a board that didn't reset, left half-way through a line, is taken as it is", async (room) => {
        await plugIn(room);
        await room.page.evaluate(async () => {
            standIn.powerOn();
            await new Promise((ready) => Object.assign(standIn.board ?? {}, { onLight: ready }));
            standIn.board?.write(
                new TextEncoder().encode("first o\npanel O........\nconsole on\nXX"),
            );
        });
        await connect(room, "no-reset");
        await room.showsBoard("O........", "Impossible Too many O");
    });

    test("it shows markup as text, and survives noise, a hang and a reset", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.press("B");
        await room.showsBoard("XXXOO....", "Final X won");
        await room.page.evaluate(() => {
            standIn.glitch();
            standIn.say("\x1b[2J\xff\r\n! news from=later\r\n");
            standIn.hyphen = "<img/src=a>";
        });
        await room.press("C");
        await room.showsBoard("XO..O....", "Impossible Too<img/src=a>many<img/src=a>O");
        await room.page.evaluate(() => Object.assign(standIn, { hyphen: "-" }).hyphen);

        await room.page.evaluate(() => Object.assign(standIn, { hung: true }).hung);
        await room.press("D");
        await room.shows("#notice-text", /stopped answering/);
        await room.page.evaluate(() => standIn.reset());
        await room.showsBoard(EMPTY, "In play X to move");
        await pupilPresses(room, 9, true, false);
        await room.showsBoard("........X", "In play O to move");
    });

    test("disconnecting frees the port, and unplugging keeps the board", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.press("Disconnect");
        await room.shows("#source", "Emulated chip");
        await connected(room);
        await room.press("B");
        await room.showsBoard("XXXOO....");
        await room.page.evaluate(() => standIn.unplug());
        await room.shows("#notice-text", /unplugged/);
        await room.shows("#source", "Emulated chip");
        await room.shows(".lamp.lit", "Final");
        await room.clickCells(9);
        await room.showsBoard("XXXOO...X");
    });

    test("each failure gets its message, and the next try can succeed", async (room) => {
        await plugIn(room);
        for (const [kind, message] of REFUSALS) {
            await connect(room, kind);
            await room.shows("#notice-text", message);
        }
        await room.clickCells(1);
        await room.showsBoard("X........");
        await connected(room);
        assert.equal(await room.text("#notice-text"), "");
    });

    test("a browser without Web Serial is told which has it", async (room) => {
        await room.open();
        assert(
            await room.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "serial")),
        );
        await room.press("Connect a board");
        await room.shows("#notice-text", /Chrome or Edge/);
    });
});
