// Two tabs share one learner, and neither disturbs what the other is doing.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { type Classroom, EMPTY } from "../harness/classroom";
import { releaseClock, stopClock } from "../harness/clocks";
import { eventually } from "../harness/eventually";
import {
    count,
    FIRST_BOX,
    FRESH,
    finishGame,
    forget,
    STATUS,
    TRAINED,
    train,
} from "../learner/play";

/** Does `work` in a new tab, and comes back. */
async function elsewhere(room: Classroom, work: (tab: Classroom) => Promise<void>): Promise<void> {
    const other = await room.newTab("#learner");
    await work(other);
    await other.page.close();
    await room.page.bringToFront();
}

inBrowser("two tabs", (test) => {
    test("share the curve, even when no bead has changed", async (room) => {
        await room.open("#learner");
        await elsewhere(room, ({ page }) =>
            page.evaluate(() =>
                localStorage.setItem(
                    "referee.1.curve",
                    '[{"opponent":"you","won":0,"drawn":7,"lost":0}]',
                ),
            ),
        );
        await room.has('#learner-curve[aria-label*="of 7 games"]');
    });

    test("share the learner, and each keeps its own game", async (room) => {
        await room.open("#play=duel");
        await room.clickCells(5);
        await room.showsBoard("....X....");
        let beads = "";
        await elsewhere(room, async (other) => {
            await other.goTo("#quiz=42");
            await other.say("train 40 random");
            beads = await other.say(`beads ${EMPTY}`);
        });
        await eventually(() => room.say(`beads ${EMPTY}`), beads);
        await room.reload();
        await room.showsBoard("....X....");
    });

    test("a game that ends in one leaves the other its game and its boxes", async (room) => {
        await room.open("#learner");
        await room.press("Play the learner");
        await room.shows(STATUS, /Your turn/);
        await room.click('#learner-board button[aria-label*="empty"]');
        await eventually(() => count(room, "#learner-boxes li"), 2);
        let beads = "";
        await elsewhere(room, async (other) => {
            await other.press("New game");
            await other.shows("#learner-boxes h2", "First box untouched");
            await finishGame(other);
            beads = await other.text(FIRST_BOX);
        });
        assert.notEqual(beads, FRESH);
        await room.shows(FIRST_BOX, beads);
        assert.equal(await count(room, "#learner-boxes li"), 2);
        await finishGame(room);
        await room.has('#learner-curve[aria-label*="of 2 games"]');
    });

    test("Forget in one empties the boxes that the other shows", async (room) => {
        await room.open("#learner");
        await train(room, 200, "careful");
        await room.press("Play the learner");
        await finishGame(room);
        await elsewhere(room, forget);
        await room.shows(FIRST_BOX, FRESH);
        assert.equal(await count(room, "#learner-boxes :is(.added, .taken)"), 0);
        await room.has('#learner-curve[aria-label*="of 0 games"]');
    });

    test("training in both at once loses no game", async (room) => {
        await room.open("#learner");
        // The chip then gets so little done at each tick that one round outlasts the other tab.
        await room.page.evaluate(stopClock, 5);
        await room.page.select("#learner-games", "10000");
        await room.press("Train");
        await room.shows(TRAINED, /more to come/);
        await elsewhere(room, (other) => train(other, 20, "random"));
        await room.page.evaluate(releaseClock);
        await room.shows(TRAINED, /^10,000 games .* The curve has 10,020 games\.$/);
    });

    test("a paste in one is answered whole, whatever the other teaches the learner", async (room) => {
        await room.open();
        await room.focusConsole();
        // The chip then gets so little done at each tick that the paste outlasts the other tab.
        await room.page.evaluate(stopClock, 5);
        await room.paste("XXXOO....\n".repeat(5000));
        await elsewhere(room, (other) => train(other, 20, "random"));
        await room.has("#stop[aria-disabled=false]");
        await room.page.evaluate(releaseClock);
        await eventually(async () => (await room.text("#log")).match(/\bvalid/g)?.length, 5000);
    });
});
