// The Web Serial path, against the stand-in port.
import assert from "node:assert/strict";
import { answer, move } from "../board/play";
import { inBrowser } from "../harness/browser";
import { type Classroom, EMPTY } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import type { Kind } from "../real/stand_in.inject";

const REFUSALS: [Kind, RegExp][] = [
    ["not-chosen", /^No port was chosen/],
    ["refused", /refused access/],
    ["busy", /busy/],
    ["loose", /unplugged/],
    ["other-firmware", /doesn't answer as the referee/],
];

async function plugIn(room: Classroom, address = ""): Promise<void> {
    await room.inject("real/stand_in");
    await room.open(address);
}

async function set(room: Classroom, changes: Partial<typeof standIn>): Promise<void> {
    await room.page.evaluate((to) => void Object.assign(standIn, to), changes);
}

async function connect(room: Classroom, kind: Kind): Promise<void> {
    await set(room, { kind });
    await room.press("Connect a board");
}

async function connected(room: Classroom): Promise<void> {
    await connect(room, "uno");
    await room.shows("#source", "Real board");
}

async function pullCable(room: Classroom): Promise<void> {
    await room.page.evaluate(() => standIn.unplug());
    await room.shows("#source, #notice-text", /^Emulated chip The board was unplugged/);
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
        await eventually(() => room.page.evaluate(() => standIn.heard), /panel OOO/);
        await room.press("Clear");
        await room.showsBoard(EMPTY, "In play X to move");
        await pupilPresses(room, 1, true, false);
        await room.showsBoard("X........", "In play O to move");
        await room.shows(".lamp.lit", "In play");
        await pupilPresses(room, 8, true);
        await room.marks([5]);
        await pupilPresses(room, 8, false);

        await room.clickCells(2);
        await room.showsBoard("XX.......", "Impossible Too many X");
        await room.press("Clear");
        await room.showsBoard(EMPTY);
        await room.press("Undo");
        await room.showsBoard("XX.......");
        assert.equal(await room.say("XXXOO...."), "valid");
    });

    test("a board that didn't reset, left half-way through a line, is taken as it is", async (room) => {
        await plugIn(room);
        await room.page.evaluate(async () => {
            standIn.powerOn();
            // This is the board's own time.
            await new Promise((ready) => setTimeout(ready, 100));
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

        await set(room, { hyphen: "-", hung: true });
        await room.press("D");
        await room.shows("#notice-text", /stopped answering/);
        await set(room, { hung: false });
        await room.shows("#notice-text", "");
        await room.showsBoard("XX..O.X.X", "Impossible Too many X");

        await room.page.evaluate(() => standIn.reset());
        await room.showsBoard(EMPTY, "In play X to move");
        await pupilPresses(room, 9, true, false);
        await room.showsBoard("........X", "In play O to move");
    });

    test("disconnecting frees the port, and a game outlasts a pulled cable", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.press("Disconnect");
        await room.shows("#source", "Emulated chip");
        await connected(room);
        await room.press("Perfect");
        await move(room);
        await room.showsBoard("X...O....");
        await pullCable(room);
        await room.shows(".lamp.lit", "In play");
        await move(room);
        await room.showsBoard("XXO.O....");
        await room.shows("#game", /^You are X\. Your turn\./);

        await connect(room, "uno");
        await room.shows("dialog[open] h2", "Leave this game?");
        await room.press("Stay in the page");
        await eventually(() => room.page.evaluate(() => !standIn.writable), true);
        await room.shows("#source", "Emulated chip");
        await room.showsBoard("XXO.O....");
        await connect(room, "uno");
        await room.press("Use the board");
        await room.shows("#source", "Real board");
        await room.showsBoard(EMPTY);
    });

    test("a duel goes on on the board when the cable is back", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.press("Duel");
        await room.clickCells(5, 1);
        await room.showsBoard("O...X....");
        await pullCable(room);
        await connected(room);
        await eventually(
            () => room.page.evaluate(() => standIn.heard),
            /mode duel.*mode duel.*tap 1/s,
        );
        await pupilPresses(room, 9, true, false);
        await room.showsBoard("O...X...X", "In play O to move");
    });

    test("a port whose reads or writes fail is taken for unplugged", async (room) => {
        await plugIn(room);
        for (const failing of ["reads", "writes"] as const) {
            await set(room, { failing: undefined });
            await connected(room);
            await room.say("leds");
            await set(room, { failing });
            if (failing === "reads") await room.page.evaluate(() => standIn.glitch());
            else await pupilPresses(room, 1, true, false);
            await room.shows("#source, #notice-text", /^Emulated chip The board was unplugged/);
            await eventually(() => room.page.evaluate(() => !standIn.writable), true);
        }
    });

    test("a paste stays within the window, sends no count, and keeps every answer", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.focusConsole();
        const part = `${"XXXOO....\n".repeat(40)}${"XO\n".repeat(40)}${"why XO.......\n".repeat(5)}`;
        await room.paste(`7\n${part.repeat(4)}`);
        const answers = (await room.copied("Copy the answers")).trimEnd().split("\n");
        const kinds = `${"v".repeat(40)}${"e".repeat(40)}ooooo`.repeat(4);
        assert.equal(answers.map(([letter]) => letter).join(""), kinds);
        assert.match(await room.say("info"), / lost=0 /);
        const { heard, mostAhead } = await room.page.evaluate(() => ({
            heard: standIn.heard,
            mostAhead: standIn.mostAhead,
        }));
        assert.doesNotMatch(heard, /^7$/m);
        assert(mostAhead > 100 && mostAhead <= 255, `${mostAhead} bytes were ahead.`);
    });

    test("Stop ends a training that was typed", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.say("watch on");
        await room.type("train 10000 perfect\n");
        await room.shows("#log", /! train/);
        await room.press("Stop");
        await room.shows("#log", /ok games=\d{2,4} /);
    });

    test("a quiz goes on on the board, and outlasts a pulled cable", async (room) => {
        await plugIn(room, "#quiz=42");
        const [, right] = await answer(room, 1);
        await room.press("Next board");
        const question = `Question 2. Score: ${Number(right)} of 1`;
        await room.shows("#score", question);
        const board = await room.board();
        await connected(room);
        await eventually(
            () => room.page.evaluate(() => standIn.heard),
            /tap 5\n.*panel\n.*score\n/s,
        );
        await room.shows("#score", question);
        await pullCable(room);
        assert.equal((await answer(room, 2))[0], board);
        await room.isAt("#quiz=42");
    });

    test("a census that a pulled cable cuts short is counted in the page", async (room) => {
        await plugIn(room);
        await connected(room);
        await room.page.evaluate(() => addEventListener("hashchange", () => standIn.unplug()));
        await room.press("Census");
        await room.shows("#source", "Emulated chip");
        await room.shows("#counts b", "19,683 5,478 958");
    });

    test("firmware without some features plays, and one message offers the update", async (room) => {
        await plugIn(room);
        await set(room, { without: ["learn", "moves", "census"] });
        await connected(room);
        await room.press("Perfect");
        await move(room);
        await room.showsBoard("X...O....");
        await room.press("Best");
        await room.shows("#aid-text", /^Best/);
        for (const control of ["Learn", "Census"]) {
            await room.press(control);
            await room.shows("#notice-text", /can't do that\. Install this page's/);
            await room.click("#dismiss");
        }
    });

    test("an image with every feature left out judges, and takes typed lines", async (room) => {
        await plugIn(room);
        await set(room, { bare: true });
        await connected(room);
        await room.press("B");
        await room.showsBoard("XXXOO....", "Final X won");
        await room.focusConsole();
        await room.type("XO.\n...\n");
        assert.equal(await room.say("..."), "yes");
        assert.match(await room.say("census"), /^error absent/);
        for (const control of ["Easy", "Quiz"]) {
            await room.press(control);
            await room.shows("#notice-text", /can't do that\. Install this page's/);
            await room.click("#dismiss");
        }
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
        await room.shows("#notice-text", /^This board doesn't know its LEDs yet/);
    });

    test("a browser without Web Serial is told which has it", async (room) => {
        await room.open();
        await room.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
        await room.press("Connect a board");
        await room.shows("#notice-text", /Chrome, Edge or Firefox.*DefaultSerialGuardSetting/);
    });
});
