// A game or a quiz goes on until somebody asks to start again, and its score is honestly come by.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { type Classroom, EMPTY } from "../harness/classroom";
import { stopClock } from "../harness/clocks";
import { eventually } from "../harness/eventually";
import { answerByKeys, loseToPerfect, playOut } from "./play";

const FIRST_QUESTION = "......XXO";
const NOT_COUNTED = "Not counted: you saw the verdict. Score: 1 of 1";

/** Leaves quiz 42 at its second question, with the first one right. Gives that question's board. */
async function beginQuiz(room: Classroom): Promise<string> {
    await room.open("#quiz=42");
    await room.press("In play", "Next board");
    await room.shows("#score", "Question 2. Score: 1 of 1");
    return room.board();
}

inBrowser("what is under way", (test) => {
    test("a quiz goes on after a letter, a game, Quiz itself, and a reload and Back", async (room) => {
        const board = await beginQuiz(room);
        const goesOn = async (): Promise<void> => {
            await room.shows("#notice-text", /^Quiz 42 was already under way/);
            await room.shows("#score", "Question 2. Score: 1 of 1");
            await room.showsBoard(board);
            await room.isAt("#quiz=42");
        };
        for (const control of ["A", "Duel", "Quiz"]) {
            await room.press(control, "Quiz");
            await goesOn();
        }
        await room.goTo("#board=XXXOO----");
        await room.showsBoard("XXXOO....");
        await room.reload();
        await room.back();
        await goesOn();
    });

    test("a game goes on with its score, until Reset score, which Undo takes back", async (room) => {
        const lost = "You are X. You lost. Won 0, drawn 0, lost 1";
        await room.open("#play=perfect");
        await loseToPerfect(room);
        for (const control of ["Perfect", "Easy", "Edit", "Quiz"]) {
            await room.press(control, "Perfect");
            assert.match(await room.say("score"), /mode=perfect .* lost=1/);
            await room.shows("#game p", lost);
        }
        await room.press("Reset score");
        await room.shows("#game p", "You are X. Your turn. Won 0, drawn 0, lost 0");
        await room.showsBoard(EMPTY);
        await room.press("Undo");
        await room.shows("#game p", lost);
    });

    test("a finished game with the learner teaches it once, however often it comes back", async (room) => {
        await room.open("#play=learn");
        await playOut(room);
        const [beads, score] = [await room.say(`beads ${EMPTY}`), await room.say("score")];
        await room.press("A", "Learn");
        await room.isAt("#play=learn");
        await room.reload();
        assert.equal(await room.say(`beads ${EMPTY}`), beads);
        assert.equal(await room.say("score"), score);
    });

    test("the console's `play` and an exhibit's tidying are followed, and can be undone", async (room) => {
        await room.open();
        await room.say("play duel");
        await room.say("5");
        await room.showsBoard("....X....");
        await room.say("exhibit on");
        await room.page.evaluate(stopClock);
        await eventually(async () => {
            await room.page.evaluate(() => (clock.now += 1000));
            return room.board();
        }, EMPTY);
        await room.press("Undo");
        await room.showsBoard("....X....");
    });

    test("New quiz has other questions, and the class's quiz waits at its link", async (room) => {
        await beginQuiz(room);
        await room.page.evaluate(() => {
            Math.random = () => 0.5;
        });
        await room.press("New quiz");
        await room.isAt("#quiz=5000");
        await room.shows("#score, #notice-text", "Question 1. Score: 0 of 0");
        await room.goTo("#quiz=42");
        await room.shows("#score", "Question 2. Score: 1 of 1");
    });

    test("a real board goes on with a quiz and its round, and says that it can't with a game", async (room) => {
        await room.inject("real/stand_in");
        await room.open("#quiz=42");
        await answerByKeys(room, "22222222222");
        const score = await room.say("score");
        assert.match(score, /asked=11 score=[1-9]/);
        await room.press("A", "Connect a board");
        await room.shows("#source", "Real board");
        await room.press("Quiz");
        await room.shows("#score", /of 11$/);
        assert.equal(await room.say("score"), score);

        await room.press("Perfect");
        await loseToPerfect(room);
        await room.press("Edit", "Perfect");
        await room.shows("#notice-text", /can't go on with the last game/);
    });

    test("somebody else's quiz is announced, however it is come upon", async (room) => {
        await room.open("#quiz=42");
        assert.equal(await room.text("#notice-text"), "");
        await answerByKeys(room, "2222");
        await room.keys("Space");
        await room.shows("#score", /^Question 5/);

        const announced = /^Quiz 42 was already under way here, at question 5\. .*Start again/;
        for (const address of ["", "#lessons", "#quiz=42"]) {
            const next = await room.newTab(address);
            if (address === "#lessons") await next.press("Board");
            await next.shows("#notice-text", announced);
            if (address !== "#quiz=42") continue;
            await next.press("Start again");
            await next.shows("#score, #notice-text", "Question 1. Score: 0 of 0");
            await next.showsBoard(FIRST_QUESTION);
        }
    });

    test("somebody else's game is announced, once it has a score", async (room) => {
        await room.open("#play=perfect");
        await loseToPerfect(room);
        assert.equal(await room.text("#notice-text"), "");
        const next = await room.newTab("#play=perfect");
        await next.shows("#notice-text", /^This game was already under way/);
    });
});

inBrowser("a question whose verdict was shown", (test) => {
    test("doesn't count after Edit and Undo, and Undo goes back no further", async (room) => {
        await beginQuiz(room);
        await room.press("Edit");
        await room.shows("#reason", /\w/);
        await room.press("Undo");
        await room.shows("#score", NOT_COUNTED);
        await room.has("#undo[aria-disabled=true]");
        await room.has("#answers button[aria-disabled=true]");
        await room.reload();
        await room.shows("#score", NOT_COUNTED);

        await room.press("Next board");
        await answerByKeys(room, "2222222", 3);
        await room.shows("#score", /Round 1: \d of 8$/);
        await room.press("Start again", "In play", "Next board");
        await room.shows("#score", "Question 2. Score: 1 of 1");
    });

    test("doesn't count after a link to its board, or the console, or a reload", async (room) => {
        for (const peek of [
            async (board: string) => {
                await room.press("A");
                await room.goTo(`#board=${board}`);
            },
            () => room.say("mode edit"),
            async () => {
                await room.press("Edit");
                await room.shows("#reason", /\w/);
                await room.reload();
            },
        ]) {
            await peek(await beginQuiz(room));
            await room.press("Quiz");
            await room.shows("#score", NOT_COUNTED);
            await room.press("Start again");
            await room.shows("#score", /^Question 1/);
        }
    });
});
