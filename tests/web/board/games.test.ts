// Games and the quiz: sides, turns, results and scores.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { PAGE } from "../harness/classroom";
import { stopClock } from "../harness/clocks";
import { eventually } from "../harness/eventually";
import { answer, answerByKeys, loseToPerfect, playOut, startNextGame } from "./play";

inBrowser("games", (test) => {
    test("a duel refuses a taken cell, and tells turn and winner with Hide reasons", async (room) => {
        await room.open();
        await room.press("Hide reasons", "Duel");
        await room.shows("#standing", "X's turn.");
        await room.clickCells(1);
        await room.shows("#standing", "O's turn.");
        await room.flashes("#aid-text", /can't be tapped/, () => room.keys("1"));
        await room.shows("#aid-text", "");
        await room.clickCells(4, 2, 5, 3);
        await room.showsBoard("XXXOO....", "Final");
        await room.shows("#standing", "X won.");
    });

    test("a tap on any cell leaves a result alone for a second", async (room) => {
        await room.open("#play=duel");
        await room.page.evaluate(stopClock);
        await room.clickCells(1, 4, 2, 5, 3);
        await room.shows("#standing", "X won.");
        for (const [milliseconds, state] of [
            [990, "x-won"],
            [20, "x-to-move"],
        ] as const) {
            await room.page.evaluate((more) => (clock.now += more), milliseconds);
            await room.clickCells(9);
            assert.match(await room.say("panel"), new RegExp(`state=${state}`));
        }
    });

    test("duels keep a score, through Undo, a reload and another mode", async (room) => {
        await room.open("#play=duel");
        for (const [cells, tally] of [
            [[1, 4, 2, 5, 3], "X won 1, O won 0, drawn 0"],
            [[1, 4, 2, 5, 9, 6], "X won 1, O won 1, drawn 0"],
            [[1, 2, 3, 5, 4, 6, 8, 7, 9], "X won 1, O won 1, drawn 1"],
        ] as const) {
            await room.press("Clear");
            await room.clickCells(...cells);
            await room.shows("#tally", tally);
        }
        await room.press("Undo");
        await room.shows("#tally", "X won 1, O won 1, drawn 0");
        await room.clickCells(9);
        await room.shows("#tally", "X won 1, O won 1, drawn 1");
        await room.press("Edit");
        await room.isAt("#board=XOXXOOOXX");
        await room.reload();
        await room.press("Duel");
        await room.shows("#standing, #tally", "Draw. X won 1, O won 1, drawn 1");
        await room.press("Reset score");
        await room.shows("#standing, #tally", "X's turn. X won 0, O won 0, drawn 0");
    });

    test("after a move by key, Space doesn't press the button that was clicked last", async (room) => {
        await room.open("#play=duel");
        await room.press("Clear");
        await room.keys("1", "2");
        await room.showsBoard("XO.......");
        await room.keys("Space");
        assert.match(await room.say("panel"), /^ok board=XO\.{7} /);
    });

    test("against the chip it tells your side, the turn, the result and the score", async (room) => {
        await room.open();
        await room.press("Perfect");
        await room.shows("#game p", "You are X. Your turn. Won 0, drawn 0, lost 0");
        await loseToPerfect(room);
        await room.shows("#game p", "You are X. You lost. Won 0, drawn 0, lost 1");
        await startNextGame(room);
        await room.shows("#game p", "You are O. Your turn. Won 0, drawn 0, lost 1");
        await room.showsBoard(/^\.*X\.*$/);
        await room.press("Easy");
        await room.shows("#game p", "You are X. Your turn. Won 0, drawn 0, lost 0");
    });

    test("a game against the learner ends in its reward, and can't be undone", async (room) => {
        await room.open("#play=learn");
        await playOut(room);
        await room.shows(
            "#game",
            /^You are O\. (You won! .* loses 1 bead|You lost\. .* gains 3 beads|It's a draw\. .* gains 1 bead)\./,
        );
        await room.has("#undo[aria-disabled=true]");
    });

    test("the small LEDs announce a mode, as the panel's do", async (room) => {
        await room.open();
        await room.page.evaluate(stopClock);
        await room.press("Perfect");
        await room.shows("#game", /Your turn/);
        await eventually(async () => {
            await room.page.evaluate(() => (clock.now += 50));
            return room.cells("red");
        }, [6]);
    });
});

inBrowser("the quiz", (test) => {
    test("it hides its answer everywhere, and keeps the score of each round", async (room) => {
        await room.open("#quiz=42");
        await room.focusConsole();
        let score = 0;
        for (let asked = 1; asked <= 9; asked++) {
            await room.shows("#score", `Question ${asked}. Score: ${score} of ${asked - 1}`);
            await room.shows("#state, #reason, .lamp.lit", "");
            assert.equal(
                await room.page.$(".marked, :is(#path, #best, #fix)[aria-disabled=false]"),
                null,
            );
            const [, right] = await answer(room, asked);
            score += Number(right);
            const total = asked < 9 ? `Score: ${score} of ${asked}` : `Round 1: ${score} of 9`;
            await room.shows("#score", `${right ? "Right!" : "Wrong."} ${total}`);
            await room.press("Next board");
        }
        assert(score > 0 && score < 9);
        await room.shows("#log", /^# Type a board[^#]*$/);

        await answerByKeys(room, "22222222", 10);
        await room.keys("Space");
        await room.shows("#score", /^Question 18/);
        const before = await room.say("score");
        const [, right] = await answer(room, 18);
        const [total, round] = [/score=(\d+)/, /round=(\d+)/].map(
            (field) => Number(field.exec(before)?.[1]) + Number(right),
        );
        await room.shows("#score", new RegExp(`Round 2: ${round} of 9. Score: ${total} of 18$`));
    });

    test("the focus follows it, so Space and Enter bring the next question and no more", async (room) => {
        await room.open();
        await room.press("Quiz");
        await answerByKeys(room, "123");
        const address = await room.page.evaluate(() => location.hash);
        await room.keys("Enter");
        await room.shows("#score", /^Question 4\. Score: \d of 3$/);
        await room.keys("Space", "Enter", "Tab");
        await room.has('#answers [value="1"]:focus');
        await room.shows("#score", /^Question 4\./);
        await room.page.keyboard.down("Enter");
        await room.has("#next:focus");
        await room.page.keyboard.down("Enter");
        await room.page.keyboard.up("Enter");
        assert.match(await room.say("panel"), /state=(?!hidden).* asked=4 /);
        await room.isAt(address);

        await room.say("mode quiz 7");
        await room.isAt("#quiz=7");
        await room.has("#typed:focus");
    });

    test("Space brings the next question, whatever was clicked after the answer", async (room) => {
        await room.open("#quiz=51");
        const detours = [["Path", "Done"], ["Hide reasons"], ["Quiz", "Dismiss"]];
        for (const [i, presses] of detours.entries()) {
            await answerByKeys(room, "1", i + 1);
            await room.press(...presses);
            await room.keys("Space");
        }
        await room.shows("#score", /^Question 4\./);
        await room.click("#quiz-link");
        await room.has("#quiz-link:focus");
    });

    test("a tap on any cell leaves an answer's result alone for a second", async (room) => {
        await room.open("#quiz=42");
        await room.page.evaluate(stopClock);
        await answerByKeys(room, "1");
        for (const [milliseconds, asked] of [
            [990, 1],
            [20, 2],
        ] as const) {
            await room.page.evaluate((more) => (clock.now += more), milliseconds);
            await room.clickCells(2);
            assert.match(await room.say("panel"), new RegExp(`asked=${asked} `));
        }
    });

    test("Quiz gives a link to copy, which has the same questions", async (room) => {
        await room.open();
        await room.press("Quiz");
        const link = await room.copied("Copy link");
        assert.match(link.replace(PAGE, ""), /^#quiz=\d+$/);
        await room.isAt(new URL(link).hash);
        const [board] = await answer(room, 1);

        await room.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
        await room.open(new URL(link).hash);
        assert.equal((await answer(room, 1))[0], board);
    });
});
