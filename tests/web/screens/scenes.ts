// The fullest scenes of every view, for the tests of their layout and for looking at them.
import { VERSION } from "../../../board/web/views/setup/firmware";
import { type Classroom, LAPTOP, PHONE, PROJECTOR } from "../harness/classroom";
import { finishGame, forget, STATUS, train } from "../learner/play";

export const SCREENS = {
    "old projector": { width: 1024, height: 768 },
    "low window": { width: 1024, height: 640 }, // what the browser's bars leave of that
    phone: { ...PHONE, width: 390, height: 664 },
    laptop: LAPTOP,
    projector: PROJECTOR,
};

/** It calls `look` at each scene. */
export type Tour = (room: Classroom, look: (scene: string) => Promise<void>) => Promise<void>;

export const TOURS = {
    async board(room, look) {
        await room.open("#board=XOXOXOXOX"); // the longest reason
        await room.shows("#state", "X won");
        await room.press("Path");
        await room.shows("#aid-text", /^Move 1/);
        await look("path");
        await room.press("A", "Best", "Label every cell");
        await room.has('.cell[data-label$="raw"]');
        await look("best");
        await room.press("Clear", "Easy");
        await room.shows("#game", /Your turn/);
        await room.press("Best");
        await room.shows("#aid-text", /^Best/);
        await look("game");
        await room.goTo("#quiz=51"); // it starts with that same board
        await room.shows("#score", /^Question 1/);
        await look("question");
        await room.press("In play");
        await room.shows(".lamp.lit", /./);
        await look("answer");
        await room.press("Edit", "Quiz");
        await room.shows("#notice-text", /already under way/);
        await look("message");
    },

    async tree(room, look) {
        await room.open("#tree=---------");
        await room.shows("#tree-games", /^255,168/);
        await look("openings");
        await room.keys("1");
        await room.shows("#tree-moves", /X wins/);
        await look("replies");
        await room.press("Fold alike moves");
        await look("folded");
    },

    async census(room, look) {
        await room.open("#census");
        await room.shows("#census-view", /19,683.*127,872/);
        await look("counts");
    },

    async learner(room, look) {
        await room.open("#learner");
        await train(room, 200, "perfect");
        await train(room, 20, "careful");
        await look("trained");
        await forget(room);
        await train(room, 20, "perfect");
        await room.press("Play the learner");
        await room.shows(STATUS, /Your turn/);
        await room.keys("4");
        await room.has("#learner-boxes .untouched:nth-child(2)");
        await finishGame(room);
        await look("rewarded");
    },

    async lessons(room, look) {
        await room.open("#lessons=2-worksheet");
        await look("worksheet");
    },

    async files(room, look) {
        await room.open("#files");
        await look("empty");
        await room.paste("name,board\nAnn,XXXOO...O\nBen,XXXOO....\nCy,X...O....\nDee,XXO\n");
        await room.shows("#files-view", /O moved after/);
        await look("judged");
    },

    async check(room, look) {
        await room.open("#check");
        await room.shows("#check-count", /boards/);
        const input = await room.copied("Copy input");
        await room.paste(input.replace(/^[XO.]{9}$/gm, "valid").replace("end", ""));
        await room.shows("#check-summary", /fails/);
        await look("marked");
    },

    async setup(room, look) {
        await room.inject("setup/usb");
        await room.open("#setup");
        await look("first step");
        await room.page.evaluate((version) => socket.plugIn("uno", version), VERSION);
        await room.press("Choose the port", "Keep it");
        await room.control("Store and test");
        await look("LEDs");
        await room.press("Store and test", "Cell 4 stays dark");
        await room.control("Finish");
        await look("wiring test");
        await room.press("Finish");
        await room.control("Next board");
        await room.page.select("#setup-exhibit-mode", "quiz");
        await look("last step");
    },

    async downloads(room, look) {
        await room.open("#downloads");
        await look("list");
    },
} satisfies Record<string, Tour>;
