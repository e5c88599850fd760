// Every press of Train is played out, or the page says that it was not.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import type { Classroom } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import { curve, FIRST_BOX, finishGame, STATUS, TRAINED, train } from "./play";

declare global {
    var endPauses: () => void;
}

/** The page's 200 ms between two rounds then last until `endPauses`, and after that no time. */
function holdPauses(): void {
    const { setTimeout } = window;
    const ended = new Promise<void>((end) => Object.assign(window, { endPauses: end }));
    Object.assign(window, {
        setTimeout: (action: () => void, milliseconds?: number) =>
            milliseconds === 200
                ? void ended.then(() => setTimeout(action))
                : setTimeout(action, milliseconds),
    });
}

async function openHeld(room: Classroom): Promise<void> {
    await room.page.evaluateOnNewDocument(holdPauses);
    await room.open("#learner");
}

function release(room: Classroom): Promise<void> {
    return room.page.evaluate(() => endPauses());
}

async function pressTrain(room: Classroom, games: number, times: number): Promise<void> {
    await room.page.select("#learner-games", `${games}`);
    for (let press = 0; press < times; press++) {
        await room.page.evaluate(() => void Object.assign(hand, { pause: 500 }));
        await room.press("Train");
    }
}

async function gamesOnCurve(room: Classroom): Promise<number> {
    return Number(/of ([\d,]+) game/.exec(`${await curve(room)}`)?.[1]?.replace(",", ""));
}

inBrowser("training", (test) => {
    test("five clicks, half a second apart, train five times", async (room) => {
        await openHeld(room);
        await pressTrain(room, 1, 5);
        await release(room);
        await room.shows(TRAINED, /The curve has 5 games\.$/);
        await pressTrain(room, 200, 5);
        await room.shows(TRAINED, /^200 games .* The curve has 1,005 games\.$/);
    });

    test("a game goes on through it, with its boxes as they now are", async (room) => {
        await room.open("#learner");
        await room.press("Play the learner");
        await room.shows(STATUS, /Your turn/);
        const panel = (): Promise<string> => room.page.$eval("#learner-marks", (m) => m.innerHTML);
        const before = await panel();
        await train(room, 200, "careful");
        await room.shows("#learner-boxes p", /^Drew cell \d\. The box has changed since\.$/);
        assert.equal(await panel(), before);
        await finishGame(room);
        assert.equal(await gamesOnCurve(room), 201);
        const shown = (await room.text(FIRST_BOX)).replaceAll(" ", ",");
        await room.press("Board");
        assert.match(await room.say("beads ........."), new RegExp(` beads=${shown}$`));
    });

    test("it goes on after a reload, and a new tab doesn't join in", async (room) => {
        await openHeld(room);
        await pressTrain(room, 200, 8);
        await room.shows(TRAINED, /more to come/);
        await room.reload();
        await room.shows(TRAINED, /more to come/);
        const other = await room.newTab("#learner");
        await other.has("#learner-stop[aria-disabled=true]");
        await other.page.close();
        await room.page.bringToFront();
        await release(room);
        await room.shows(TRAINED, /The curve has 1,600 games\.$/);
    });

    test("Stop ends all that was asked for, and keeps what was learned", async (room) => {
        await openHeld(room);
        await pressTrain(room, 10000, 5);
        await room.shows(TRAINED, /more to come/);
        await room.press("Stop");
        await room.shows(TRAINED, /^Stopped/);
        await release(room);
        await room.press("Board");
        await room.say("panel");
        const played = await gamesOnCurve(room);
        assert(played > 0 && played < 50_000);
        await room.open("#learner");
        await train(room, 20, "random");
        assert.equal(await gamesOnCurve(room), played + 20);
    });

    test("a real board stops in mid-command, and a pulled cable is told of", async (room) => {
        await room.inject("real/stand_in");
        await room.open("#learner");
        await room.press("Connect a board");
        await room.shows("#learner-whose", "on the connected board");
        await pressTrain(room, 10000, 1);
        await room.shows(TRAINED, /more to come/);
        await room.press("Stop");
        await room.shows(TRAINED, /^Stopped after/);
        const played = await gamesOnCurve(room);
        assert(played < 10_000);
        await train(room, 20, "random");
        assert.equal(await gamesOnCurve(room), played + 20);

        await pressTrain(room, 10000, 1);
        await room.shows(TRAINED, /more to come/);
        await room.page.evaluate(() => standIn.unplug());
        await room.shows(TRAINED, /^Stopped, with [\d,]+ games unplayed\.$/);
        await eventually(() => gamesOnCurve(room), 0);
    });
});
