// The console on the screen: typing, editing and pasting while the page uses the same line.
import assert from "node:assert/strict";
import { IN_FIREFOX, inBrowser } from "../harness/browser";
import { type Classroom, PHONE } from "../harness/classroom";
import { eventually } from "../harness/eventually";

async function openConsole(room: Classroom): Promise<void> {
    await room.open();
    await room.focusConsole();
}

function verdicts(room: Classroom): Promise<string> {
    return room.page.$eval(
        "textarea#log",
        ({ value }) =>
            value
                .match(/^(in)?valid$/gm)
                ?.map(([letter]) => letter)
                .join("") ?? "",
    );
}

inBrowser("the console", (test) => {
    test("it edits as any text box does, recalls, explains and folds away", async (room) => {
        await openConsole(room);
        await room.type("chekc");
        await room.keys("Control+a");
        await room.type("XXOO...q");
        await room.keys(
            "Backspace",
            "Home",
            "ArrowRight",
            "ArrowRight",
            "ArrowLeft",
            "X",
            "End",
            ".",
            "Enter",
        );
        await room.shows("#log", /> XXXOO\.{4} valid # \[X\] \[X\] \[X\]/);
        await room.keys("ArrowUp");
        await room.shows("#typed", "XXXOO....");
        await room.press("Serial console");
        await room.shows("#log", "");
    });

    test("all of its output can be selected and copied", async (room) => {
        await openConsole(room);
        await room.say("XXXOO....");
        await room.click("#log");
        await room.keys("Control+a", "Control+c");
        assert.match(await room.clipboard(), /^# Type a board.*\n> XXXOO\.{4}\nvalid/);
    });

    test("Ctrl-V pastes with Caps Lock and with a Cyrillic layout", async (room) => {
        await openConsole(room);
        await room.copy("XO");
        if (IN_FIREFOX) {
            // Its driver has no layouts, and gives a capital only with Shift.
            await room.keys("Control+V", "Control+v");
        } else {
            const driver = await room.page.createCDPSession();
            for (const key of ["V", "м"])
                for (const type of ["rawKeyDown", "keyUp"] as const)
                    await driver.send("Input.dispatchKeyEvent", {
                        type,
                        key,
                        code: "KeyV",
                        windowsVirtualKeyCode: 86,
                        modifiers: 2,
                    });
        }
        await room.shows("#typed", "XOXO");
    });

    test("a half-typed row of an open grid outlasts clicks on the page", async (room) => {
        await openConsole(room);
        await room.type("XXX\nOO.\n..");
        await room.press("A");
        await room.showsBoard("X...O...X");
        await room.clickCells(5);
        await room.showsBoard("X.......X", "Impossible Too many X");
        assert.equal(await room.say("."), "yes");
        await room.shows("#log", /Enter\. > XXX > OO\. > \.\.\. yes/);
    });

    test("Ctrl-C drops a line and an open grid", async (room) => {
        await openConsole(room);
        await room.type("OOO\nXX");
        await room.keys("Control+c");
        await room.type("X..\n...\n");
        assert.equal(await room.say("..."), "yes");
        await room.shows("#log", /> OOO > XX\^C > X/);
    });

    test("its commands drive the page, and its settings don't", async (room) => {
        await openConsole(room);
        await room.type("first o\nwatch off\nconsole off\npanel O........\n");
        await room.showsBoard("O........", "Impossible Too many O");
        await room.clickCells(2);
        await room.showsBoard("OX.......", "In play X to move");
        await room.say("hold 8");
        await room.shows("#aid-text", /^Best/);
    });

    test("a paste stays text, and 6,000 boards keep every answer", async (room) => {
        await openConsole(room);
        await room.paste("<b>x</b>\n");
        await room.shows("#log", /Enter\. > <b>x<\/b> error /);
        await room.paste("XXXOO....\r\nOOO......\r\n".repeat(3000));
        await eventually(() => verdicts(room), "vi".repeat(3000));
        await room.has("#stop[aria-disabled=true]");
    });

    test("a bad line of a paste gets its number and its sentence", async (room) => {
        await openConsole(room);
        await room.paste("2\nXXXOO....\nXXXOO...\n\nXO.\n...\n...\nwhy Q\n# note\nXXX\n");
        const errors = [
            "error length 8 cells, expected 9; write . for an empty cell",
            'error cell "Q" at position 1 is no cell; write X, O or . (empty)',
            "error grid only 1 of 3 rows came; send the whole grid again",
        ];
        const answers = ["valid", errors[0], "yes", errors[1], errors[2], ""];
        assert.equal(await room.copied("Copy the answers"), answers.join("\n"));
        await room.shows(
            "#log",
            /valid line 3: error length 8 .* yes line 8: error cell "Q" .* line 10: error grid only/,
        );
    });

    test("after play, a typed digit is a tap and a pasted count is not", async (room) => {
        await openConsole(room);
        await room.say("play duel");
        assert.match(await room.say("5"), /^ok board=\.{4}X\.{4} /);
        await room.paste("1\nXO.\n...\n...\n");
        assert.equal(await room.copied("Copy the answers"), "yes\n");
        await room.showsBoard("....X....");
    });

    test("a long paste can be stopped, and a longer one is refused", async (room) => {
        await openConsole(room);
        await room.paste("census\n".repeat(50_000));
        await room.shows("#log", /ok boards=19683/);
        await room.press("Stop");
        await room.shows("#log", /# Stopped after [\d,]+ of 50,000 lines\.$/);
        assert.equal(await room.say("XXXOO...."), "valid");
        await room.paste("X\n".repeat(100_001));
        await room.shows("#log", /# Not sent: the console takes 100,000 lines/);
    });

    test(
        "a swipe scrolls it",
        async (room) => {
            await openConsole(room);
            await room.say("help");
            const top = (): Promise<number> => room.page.$eval("#log", (log) => log.scrollTop);
            await room.shows("#log", /help all.* ok$/);
            const before = await top();
            await room.page.hover("#log");
            if (IN_FIREFOX) {
                // It refuses the touches that Puppeteer sends it.
                await room.page.mouse.wheel({ deltaY: -100 });
            } else {
                const { x = 0, y = 0 } = (await (await room.page.$("#log"))?.boundingBox()) ?? {};
                const finger = await room.page.touchscreen.touchStart(x + 50, y + 30);
                for (const down of [60, 90, 120]) await finger.move(x + 50, y + down);
                await finger.end();
            }
            await eventually(async () => (await top()) < before, true);
        },
        PHONE,
    );
});
