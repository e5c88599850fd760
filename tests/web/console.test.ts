// The console on the screen: typing, editing and pasting while the page uses the same line.
import assert from "node:assert/strict";
import { inBrowser } from "./classroom";

const SCREEN = ".xterm-rows";

inBrowser("the console", (test) => {
    test("it edits, recalls and explains, and folds away", async (room) => {
        await room.open();
        await room.unfoldConsole();
        await room.type("chekc");
        for (const key of ["Control+u", "X", "X", "q", "Backspace"])
            await room.page.keyboard.press(key);
        await room.type("XOO....\n");
        await room.shows(SCREEN, /> XXXOO\.{4} valid # \[X\] \[X\] \[X\].* >$/);
        await room.page.keyboard.press("ArrowUp");
        await room.shows(SCREEN, /> XXXOO\.{4}$/);
        await room.page.getByText("Serial console").click();
        await room.shows(SCREEN, "");
    });

    test("a half-typed row of an open grid outlasts clicks on the page", async (room) => {
        await room.open();
        await room.unfoldConsole();
        await room.type("XXX\nOO.\n..");
        // A letter waits for the typed lines, but a tap during them would be told in the console.
        await room.press("A");
        await room.showsBoard("X...O...X");
        await room.clickCells(5);
        await room.showsBoard("X.......X", "Impossible Too many X");
        await room.type(".\n");
        await room.shows(SCREEN, /Enter\. > XXX > OO\. > \.\.\. yes /);
    });

    test("its commands drive the page, and its settings don't", async (room) => {
        await room.open();
        await room.unfoldConsole();
        await room.type("first o\nwatch off\nconsole off\npanel O........\n");
        await room.showsBoard("O........", "Impossible Too many O");
        await room.clickCells(2);
        await room.showsBoard("OX.......", "In play X to move");
        await room.type("hold 8\n");
        await room.shows("#aid-text", /^Best/);
    });

    test("a paste is judged, and can't steer the terminal", async (room) => {
        await room.open();
        await room.unfoldConsole();
        const paste = (text: string): Promise<void> =>
            room.page.locator(".xterm textarea").evaluate((target, pasted) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", pasted);
                target.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }, text);
        await paste("<b>x</b>\x1b[2J\n");
        await room.shows(SCREEN, /Enter\. > <b>x<\/b>.\[2J error /);
        assert.equal(await room.page.locator("#terminal b").count(), 0);
        await paste("XXXOO....\r\nOOO......");
        await room.shows(SCREEN, /\(2 pasted lines\) valid invalid/);
    });
});
