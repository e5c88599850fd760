// The Tree view.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { PHONE, PROJECTOR } from "../harness/classroom";

const CELLS = "#tree-moves a > :first-child";
const OUTCOMES = "#tree-moves b";
const GAMES = "#tree-moves b + span";

inBrowser("tree", (test) => {
    test(
        "folds the nine openings into three, and remembers that",
        async (room) => {
            await room.open("#tree");
            await room.isAt("#tree=---------");
            await room.shows("#tree-games", /^255,168 games.*131,184.*46,080.*77,904/);
            await room.shows(OUTCOMES, Array(9).fill("Draw").join(" "));
            assert.deepEqual(await room.overflow(), { across: 0, down: 0 });

            await room.press("Fold alike moves");
            await room.shows(CELLS, "Cells 1, 3, 7 and 9 Cells 2, 4, 6 and 8 Cell 5");
            await room.shows(GAMES, "4 × 27,732 games 4 × 29,592 games 25,872 games");
            // The second click would fall on a reply that nobody has seen.
            await room.doubleClick("#tree-moves li:nth-child(2) a", () =>
                room.shows("#tree-games", /^29,592 games/),
            );
            await room.reload();
            await room.isAt("#tree=---------2");
            await room.shows(CELLS, "Cells 1 and 3 Cells 4 and 6 Cell 5 Cells 7 and 9 Cell 8");
            assert.deepEqual(await room.overflow(), { across: 0, down: 0 });
        },
        PROJECTOR,
    );

    test(
        "starts from the large board, and goes down and up",
        async (room) => {
            await room.open("#board=XX-OO----");
            await room.showsBoard("XX.OO....");
            await room.press("Tree");
            await room.shows(OUTCOMES, `X wins on move 5 Draw${" O wins on move 6".repeat(3)}`);
            await room.shows("#tree-moves .o-won > :first-child", "Cell 7 Cell 8 Cell 9");
            await room.assertFitsAcross();
            await room.assertAccessible();

            await room.click("#tree-moves li:last-child a");
            await room.shows("#tree-outcome", "With perfect play: O wins on move 6");
            await room.click("#tree-moves li:nth-child(2) a");
            await room.shows("#tree-here :is(h2, #tree-outcome)", "O won The game is over.");
            await room.shows(OUTCOMES, "");
            await room.press("Up");
            await room.shows("#tree-state", "O to move");
            await room.click("#tree-trail a");
            await room.isAt("#tree=XX-OO----");
            await room.shows("#tree-state", "X to move");
            await room.page.goBack();
            await room.shows("#tree-state", "O to move");
            await room.press("Open on the board");
            await room.showsBoard("XX.OO...X");
        },
        PHONE,
    );

    test("a card, its board and Best all name the same last move", async (room) => {
        const OUTCOME = "X wins on move 7";
        await room.open("#board=XO-------");
        await room.press("Best", "Label every cell");
        await room.has(`.cell[data-cell="5"][data-label="${OUTCOME.replace(/ 7/, "\u00a07")}"]`);
        await room.press("Tree");
        await room.shows('#tree-moves [href$="5"] b', OUTCOME);
        await room.keys("5");
        await room.shows("#tree-state", "O to move");
        await room.shows("#tree-outcome", `With perfect play: ${OUTCOME}`);
        await room.press("Open on the board", "Best");
        await room.shows("#aid-text", new RegExp(OUTCOME));
    });

    test("can hide every outcome and count, also after a reload", async (room) => {
        await room.open("#tree=XOXOOX---");
        await room.press("Hide answers");
        await room.reload();
        await room.shows("#tree-here, #tree-moves", "X to move Cell 7 Cell 8 Cell 9");
        const colours = await room.all("#tree-moves a", (moves) =>
            moves.map((move) => getComputedStyle(move).borderTopColor),
        );
        assert.equal(new Set(colours).size, 1);
        await room.press("Hide answers");
        await room.shows(OUTCOMES, "O wins on move 8 Draw X wins on move 7");
    });

    test("works by the keyboard alone", async (room) => {
        await room.open("#tree");
        await room.shows("#tree-games", /^255,168/);
        await room.keys("5");
        await room.shows("#tree-games", /^25,872/);
        await room.keys("5", "Backspace");
        await room.shows("#tree-games", /^255,168/);

        await room.page.focus("#tree-moves a");
        await room.keys("Enter");
        await room.shows("#tree-games", /^27,732/);
        await room.keys("Tab", "Enter");
        await room.isAt("#tree=---------12");
    });

    test("says what is wrong with a link, and gives no quiz question away", async (room) => {
        for (const [address, reason] of [
            ["XXX------", /^No game gets to this board/],
            ["X--------1", /a move that can't be played/],
            ["XXXOO----6", /a move that can't be played/],
            ["<b>", /names no board/],
        ] as const) {
            await room.open(`#tree=${address}`);
            await room.shows("#tree-refusal", reason);
            await room.shows("#tree-tree", "");
        }
        await room.press("Empty board");
        await room.shows("#tree-refusal", "");

        await room.open("#quiz=42");
        await room.showsBoard(/[XO]/);
        await room.press("Tree");
        await room.isAt("#tree=---------");
    });
});
