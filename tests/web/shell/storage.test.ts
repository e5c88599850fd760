// What the page keeps in the browser, and what happens when that goes wrong.
import assert from "node:assert/strict";
import { answer, answerByKeys, loseToPerfect, move, playOut, startNextGame } from "../board/play";
import { inBrowser } from "../harness/browser";
import { type Classroom, EMPTY } from "../harness/classroom";
import { eventually } from "../harness/eventually";

type Items = Record<string, string>;

const FRESH_BEADS = "ok board=......... moves=1,2,5 beads=4,4,4";

// Format 1. Browsers hold such items, so every later release must read these as they stand.
const QUIZ: Items = {
    "referee.1.progress":
        '{"board":"......XXO","mode":"quiz","quiz":{"seed":42,"asked":1,"score":1,"open":false,"round":1,"right":true}}',
    "referee.1.hide-reasons": "true",
};
const GAME: Items = {
    "referee.1.progress":
        '{"board":"X...O...X","mode":"easy","game":{"you":"o","won":3,"drawn":2,"lost":1}}',
    "referee.1.every-cell": "true",
    "referee.1.eeprom": `"oQH/${"/".repeat(1361)}w=="`,
};
const LESSON: Items = {
    "referee.1.progress":
        '{"board":"X........","mode":"learn","game":{"you":"o","won":0,"drawn":0,"lost":0,"lesson":[1,0,0,0]}}',
    "referee.1.beads": '[{"board":".........","moves":"1,2,5","beads":"4,4,4","drawn":"1"}]',
    "referee.1.tree-fold": "true",
    "referee.1.tree-hide": "true",
};

const SHELF: Items = {
    "referee.1.shelf":
        '[{"board":"XXXOO....","mode":"duel","duel":{"x":3,"o":2,"drawn":1}},' +
        '{"board":"......XXO","mode":"quiz","quiz":{"seed":42,"open":false,"asked":1,"score":0,"round":0,"seen":[1]}}]',
};
// The format also allows a quiz without its seed and its round, and an item that nothing needs now.
const BARE_QUIZ: Items = {
    "referee.1.progress":
        '{"board":"XXXOO....","mode":"quiz","quiz":{"asked":5,"score":3,"open":true}}',
    "referee.1.linked-quiz": "42",
};

const DAMAGED_PROGRESS = [
    '{"board":"X...O...X","mo',
    "null",
    '{"board":"X\\nhold 9..","mode":"edit"}',
    '{"board":"X...O...X","mode":"chess"}',
    '{"board":"X...O...X","mode":"duel","duel":{"x":1}}',
    '{"board":"X...O...X","mode":"easy","game":{"you":"o","won":-1,"drawn":2,"lost":1}}',
    '{"board":"X...O...X","mode":"quiz","quiz":{"seed":42,"asked":1e9,"score":1,"open":true}}',
];

function items(room: Classroom): Promise<Items> {
    return room.page.evaluate(() => ({ ...localStorage }));
}

/** Opens the page as a new tab would, in a browser that holds only these. */
async function openWith(room: Classroom, stored: Items): Promise<void> {
    await room.page.evaluate((all) => {
        sessionStorage.clear();
        localStorage.clear();
        Object.assign(localStorage, all);
    }, stored);
    await room.open();
}

inBrowser("a reload", (test) => {
    test("keeps a game, its side and its score", async (room) => {
        await room.open("#play=perfect");
        await loseToPerfect(room);
        await startNextGame(room);
        const standing = "You are O. Your turn. Won 0, drawn 0, lost 1";
        await room.shows("#game p", standing);
        const board = await room.board();
        await room.reload();
        await room.shows("#game p", standing);
        assert.equal(await room.board(), board);
        assert(await move(room));
    });

    test("keeps Hide reasons and a quiz, whose questions go on as they would have", async (room) => {
        await room.open("#quiz=7");
        await room.press("Hide reasons");
        await answerByKeys(room, "123");
        await room.shows("#score", /of 3$/);
        const story = await room.text("#story");
        await room.reload();
        await room.shows("#story", story);
        await room.shows("#reason", "The reason is hidden.");
        await room.press("Next board");
        const [fourth] = await answer(room, 4);

        await room.press("Clear");
        await answerByKeys(room, "123");
        await room.press("Next board");
        assert.equal((await answer(room, 4))[0], fourth);
    });

    test("keeps the learner, and a game with it still teaches every move", async (room) => {
        await room.open("#play=learn");
        await move(room);
        await room.shows("#game", /Your turn/);
        assert.match(
            (await items(room))["referee.1.progress"] ?? "",
            /"lesson":\[\d+,[1-9]\d*,0,0\]/,
        );
        await room.reload();
        await playOut(room);
        const beads = await room.say(`beads ${EMPTY}`);
        assert.notEqual(beads, FRESH_BEADS);
        await room.reload();
        assert.equal(await room.say(`beads ${EMPTY}`), beads);
    });

    test("gives the chip new luck", async (room) => {
        const boards = new Set<string>();
        await room.open();
        await eventually(async () => {
            await room.reload();
            await room.focusConsole();
            await room.paste("example\nexample\n");
            await room.shows("#log", /ok .* ok /);
            return boards.add(await room.text("#log")).size;
        }, 2);
    });
});

inBrowser("storage", (test) => {
    test("format 1 is written and read", async (room) => {
        await room.open("#quiz=42");
        await room.press("Hide reasons", "In play");
        await eventually(() => items(room), QUIZ);
        await openWith(room, QUIZ);
        await room.showsBoard("......XXO", "In play");
        await room.shows("#score", "Right! Score: 1 of 1");

        await openWith(room, GAME);
        await room.showsBoard("X...O...X");
        await room.shows("#game p", "You are O. Your turn. Won 3, drawn 2, lost 1");
        await room.has("#every-cell:checked");
        assert.equal(await room.say("leds"), "ok leds=single");
        await room.page.evaluate(() => localStorage.removeItem("referee.1.eeprom"));
        await room.say("leds bicolor");
        await room.say("leds single");
        await eventually(() => items(room), GAME);
    });

    test("format 1's shelf, and its quiz without a seed, go on", async (room) => {
        await room.open();
        await openWith(room, { ...SHELF, ...BARE_QUIZ });
        await room.shows("#score", "Question 5. Score: 3 of 4");
        await room.press("Final");
        await room.shows("#score", "Right! Score: 4 of 5");
        await room.press("Duel");
        await room.shows("#game p", "X won. X won 3, O won 2, drawn 1");
        await room.goTo("#quiz=42");
        await room.shows("#score", "Not counted: you saw the verdict. Score: 0 of 0");
    });

    test("format 1's game with the learner goes on to its reward", async (room) => {
        await room.open();
        await openWith(room, LESSON);
        await room.has("#tree-fold:checked");
        await room.has("#tree-hide:checked");
        await room.press("Learner");
        await room.shows("#learner-boxes", /cell 1/i);
        await room.press("Board");
        await playOut(room);
        assert.match(await room.say(`beads ${EMPTY}`), / beads=[357],4,4$/);
    });

    test("a damaged item spoils no other, and a newer format is left alone", async (room) => {
        const newer = { "referee.2.progress": '{"cube":27}', "referee.1.unknown": "1" };
        await room.open();
        for (const progress of DAMAGED_PROGRESS) {
            await openWith(room, { ...GAME, ...newer, "referee.1.progress": progress });
            await room.showsBoard(EMPTY, "In play X to move");
            await room.has("#every-cell:checked");
        }
        await openWith(room, { ...GAME, ...newer, "referee.1.eeprom": '"*"' });
        await room.showsBoard("X...O...X");
        await room.clickCells(2);
        assert.equal(await room.say("leds"), "ok leds=bicolor");
        const kept = await items(room);
        assert.deepEqual({ ...kept, ...newer }, kept);
    });

    test("without storage the page works, and says so when there is something to lose", async (room) => {
        await room.page.evaluateOnNewDocument(() => {
            for (const name of ["localStorage", "sessionStorage"])
                Object.defineProperty(window, name, {
                    get() {
                        throw new DOMException("", "SecurityError");
                    },
                });
        });
        await room.open("#quiz=42");
        await room.press("Hide reasons");
        await answer(room, 1);
        await room.shows("#notice-text", "");
        await room.say("train 20 random");
        await room.shows("#notice-text", /storage is full or switched off/);
    });

    test("full storage loses nothing old, and is complained of only while it is full", async (room) => {
        await room.open();
        await openWith(room, QUIZ);
        await room.page.evaluate(() => {
            for (let size = 1 << 22, name = 0; size; )
                try {
                    localStorage.setItem(`${name++}`, "x".repeat(size));
                } catch {
                    size >>= 1;
                }
        });
        await room.say("train 20 random");
        await room.shows("#notice-text", /storage is full/);
        for (const [name, value] of Object.entries(QUIZ))
            assert.equal(await room.page.evaluate((key) => localStorage.getItem(key), name), value);
        await room.page.evaluate(() => localStorage.clear());
        await room.say("train 20 random");
        await room.shows("#notice-text", "");
    });

    test("a new tab keeps the ticks that it took over, whatever another tab does", async (room) => {
        const ticks = (value: string): Items => ({
            "referee.1.hide-reasons": value,
            "referee.1.tree-hide": value,
        });
        await room.open();
        await openWith(room, ticks("true"));
        await room.page.evaluate((all) => void Object.assign(localStorage, all), ticks("false"));
        await room.reload();
        assert.equal(await room.text("#reason"), "The reason is hidden.");
        assert(await room.page.$("#tree-hide:checked"));
    });
});
