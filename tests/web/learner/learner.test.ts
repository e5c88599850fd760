// The Learner view, on the page's chip and on the stand-in for a real board.
import assert from "node:assert/strict";
import { it } from "node:test";
import { extend, games, type Stretch } from "../../../board/web/views/learner/curve";
import { move } from "../board/play";
import { inBrowser, withoutBrowser } from "../harness/browser";
import { PHONE, PROJECTOR } from "../harness/classroom";
import { eventually } from "../harness/eventually";
import {
    count,
    curve,
    FIRST_BOX,
    FRESH,
    finishGame,
    forget,
    ON_BOARD,
    STATUS,
    TRAINED,
    train,
} from "./play";

inBrowser("learner", (test) => {
    test(
        "shows each bead that it draws, and what the game adds or takes",
        async (room) => {
            await room.open("#learner");
            await room.shows(ON_BOARD, FRESH);
            await room.press("Play the learner");
            await room.shows("#learner-boxes p", /^Drew cell [125], a chance of 4 in 12\.$/);
            const cell = /\d/.exec(await room.text("#learner-boxes p"))?.[0];
            await room.has(`#learner-board [aria-label="Cell ${cell}, X, 4 beads"] .drawn`);
            assert.equal(await count(room, "#learner-board .beads i"), 12);

            await eventually(
                () => room.page.evaluate(() => JSON.stringify(sessionStorage)),
                /lesson\W+[1-9]/,
            );
            await room.reload();
            await finishGame(room);
            const [result = ""] = (await room.text(STATUS)).split(".");
            const reward = { "It won": 3, "A draw": 1, "You won": -1 }[result] ?? 0;
            const after = ["1", "2", "5"].map((move) => (move === cell ? 4 + reward : 4));
            await room.shows(FIRST_BOX, after.join(" "));
            const boxes = await count(room, "#learner-boxes li");
            const moves = await count(room, '#learner-board button[aria-label*="X"]');
            assert.equal(boxes, Math.min(moves, 4));
            const changed = `#learner-boxes .${reward > 0 ? "added" : "taken"}`;
            await eventually(() => count(room, changed), boxes * Math.abs(reward));
            assert.match(`${await curve(room)}`, /of 1 game\./);
            assert.deepEqual(await room.overflow(), { across: 0, down: 0 });
            await room.assertAccessible();

            await room.press("New game");
            await room.shows("#learner-boxes p", new RegExp(`^Drew .* in ${12 + reward}\\.$`));
            await forget(room);
            await room.shows("#learner-play", "Play the learner");
        },
        PROJECTOR,
    );

    test(
        "draws the curve as it trains, and keeps it and the beads until it forgets",
        async (room) => {
            await room.open("#learner");
            await room.page.$eval("#learner-curve polyline.lost", (line) => {
                const lengths = new Set<number>();
                new MutationObserver(() => {
                    line.dataset.stages = `${lengths.add(line.points.length).size}`;
                }).observe(line, { attributeFilter: ["points"] });
            });
            await room.press("Train");
            await room.shows(TRAINED, /^200 games against the careful opponent: it won /);
            await room.control("Forget");
            await room.has("polyline[data-stages='11']"); // the empty chart, and ten rounds
            const beads = await room.text(ON_BOARD);
            const trained = await curve(room);
            assert.notEqual(beads, FRESH);
            assert.match(`${trained}`, /of 200 games\. Of the last 20 games/);
            await room.assertFitsAcross();
            await room.assertAccessible();

            await room.reload();
            await room.press("Forget", "Keep it");
            await room.shows(ON_BOARD, beads);
            assert.equal(await curve(room), trained);

            await forget(room);
            await room.reload();
            await room.shows(ON_BOARD, FRESH);
            assert.match(`${await curve(room)}`, /of 0 games/);
        },
        PHONE,
    );

    test("shows no box of a move that Undo has taken back", async (room) => {
        await room.open("#play=learn");
        await move(room);
        await room.showsBoard(/X.*X/);
        await room.press("Undo");
        await room.showsBoard(/^\.*X\.*$/);
        await room.press("Learner");
        await room.shows("#learner-boxes h2", "First box untouched");
        await room.has('#learner-board [aria-label$="X, 4 beads"] .drawn');
    });

    test("marks each box of a fresh learner as untouched, and none once it is trained", async (room) => {
        await room.open("#learner");
        await room.press("Play the learner");
        await finishGame(room);
        assert.equal(await count(room, "#learner-boxes li:not(.untouched)"), 0);
        const status = await room.text(STATUS);
        const boxes = await count(room, "#learner-boxes li");

        await train(room, 1000, "careful");
        await room.shows(
            "#learner-boxes li:first-child :is(h2, p)",
            /^First box Drew .* changed since/,
        );
        assert.equal(await room.text(STATUS), status);
        assert.equal(await count(room, "#learner-boxes li"), boxes);
    });

    test("goes on with a game that was left, and forgets that game with its beads", async (room) => {
        await room.open("#play=learn");
        await move(room);
        await room.showsBoard(/X.*X/);
        await room.press("A", "Learner", "Play the learner");
        await room.shows("#learner-boxes h2", /^First box.* Second box/);
        await forget(room);
        await room.press("Play the learner");
        await room.shows("#learner-boxes h2", "First box untouched");
        await room.shows(STATUS, /Your turn/);
    });

    test("opens a curve of storage format 1, and starts afresh from a damaged one", async (room) => {
        await room.open("#learner");
        for (const [kept, label] of [
            ['[{"opponent":"random","won":12,"drawn":3,"lost":5}]', /of 20 games.*lost 5/],
            ['[{"opponent":"random","won":-1}]', /of 0 games/],
        ] as const) {
            await room.page.evaluate((text) => localStorage.setItem("referee.1.curve", text), kept);
            await room.reload();
            await eventually(() => curve(room), label);
        }
    });

    test("says so if the board's firmware has no learner", async (room) => {
        await room.inject("real/stand_in");
        await room.open("#learner");
        await room.page.evaluate(() => void Object.assign(standIn, { bare: true }));
        await room.press("Connect a board");
        await room.shows("#learner-none", /can't do that\. Install/);
        await room.shows("#learner-parts", "");
        await room.press("Disconnect");
        await room.shows(ON_BOARD, FRESH);
    });

    test("shows a real board's learner, and then its own again", async (room) => {
        await room.inject("real/stand_in");
        await room.open("#learner");
        await room.page.focus("#learner-games");
        await room.keys("ArrowUp", "ArrowUp", "Tab", "Tab", "Enter");
        await room.shows(TRAINED, /^1 game against the careful/);
        await room.control("Train");
        await room.shows(ON_BOARD, /^(?!4 4 4)\d \d \d$/);
        const own = await room.text(ON_BOARD);

        await room.press("Connect a board");
        await room.shows("#learner-whose", "on the connected board");
        await room.shows(ON_BOARD, FRESH);
        await room.page.focus("#learner-games");
        await room.keys("ArrowDown", "Tab", "End", "Tab", "Enter");
        await room.shows(TRAINED, /^20 games against the random/);
        await room.control("Train");
        assert.match(`${await curve(room)}`, /of 20 games/);

        await room.press("Disconnect");
        await room.shows("#learner-whose", "in this page");
        await room.shows(ON_BOARD, own);
        assert.match(`${await curve(room)}`, /of 1 game\./);
    });
});

withoutBrowser("the learner's curve", () => {
    it("stays short, and loses no game and no change of opponent", () => {
        let all: Stretch[] = [];
        for (const opponent of ["random", "perfect"])
            for (let i = 0; i < 1000; i++)
                all = extend(all, { opponent, won: 1, drawn: 9, lost: 10 });
        assert(all.length <= 240, `${all.length} stretches`);
        const random = all.filter(({ opponent }) => opponent === "random");
        assert.equal(
            random.reduce((sum, stretch) => sum + games(stretch), 0),
            20_000,
        );
        assert(all.every((stretch) => games(stretch) === 2 * stretch.lost));
    });
});
