// Check my program, with a real solution run on the input that the page hands out.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { inBrowser } from "../harness/browser";
import { PHONE, PROJECTOR } from "../harness/classroom";

const SUMMARY = "#check-summary";

function run(program: string, input: string, ...words: string[]): string {
    return spawnSync(`${process.env.BUILD}/${program}`, words, { input, encoding: "utf8" }).stdout;
}

const solve = (input: string, ...words: string[]): string =>
    run("referee.work/tests/pc/solution", input, ...words);
const grade = (input: string, ...words: string[]): string => run("referee-grade", input, ...words);

inBrowser("check my program", (test) => {
    test(
        "shows the board and the reason that referee-grade shows",
        async (room) => {
            await room.open("#check");
            await room.shows("#check-count", "187 boards");
            const input = await room.copied("Copy input");
            assert.equal(input, grade("", "7682", "--input", "--quick"));

            const output = solve(input, "7682", "no-double-wins");
            await room.paste(output);
            await room.shows(SUMMARY, /^The program fails 22 of 187 boards\./);
            const reason = grade(output, "7682", "--output", "-").split('"invalid".\n')[1] ?? "";
            await room.shows(
                "#check-mistakes :is(h3, p)",
                "X won: wrong on 22 of 38 boards Expected valid, but the program said invalid. " +
                    reason.replace(/\s+/g, " ").trim(),
            );
            assert.deepEqual(await room.overflow(), { across: 0, down: 0 });

            await room.press("Open on the board");
            await room.showsBoard("XXXXOOXOO");
            await room.page.goBack();
            await room.shows(SUMMARY, /fails 22/);
        },
        PROJECTOR,
    );

    test(
        "marks the full test of a judge for whom O starts, from files",
        async (room) => {
            await room.open("#check=160585-full");
            await room.shows("#check-count", "19,683 boards");
            const { name, bytes } = await room.saved(() => room.press("Save input"));
            assert.equal(name, "input.txt");
            await room.drop("#check-view", "out.txt", solve(`${bytes}`, "160585", "none"));
            await room.shows(SUMMARY, /^The program is right on all 19,683 boards\./);

            await room.drop("#check-view", "out.txt", solve(`${bytes}`, "160585", "forgets-357-1"));
            await room.shows("#check-mistakes h3", /X moved after O won: wrong on /);
            await room.shows("#check-mistakes li:last-child p.soft", /^O completed the diagonal/);
            assert.doesNotMatch(await room.text("#check-mistakes"), /Open on the board/);
            await room.assertFitsAcross();
            await room.assertAccessible();
        },
        PHONE,
    );

    test("gives the likely cause of output that doesn't fit", async (room) => {
        await room.open("#check=toe1");
        await room.isAt("#check=2361");
        const right = solve(grade("", "2361", "--input"), "2361", "none");
        await room.paste(right);
        await room.shows(SUMMARY, /19683 answers for 187 boards\. That many are in the full test/);
        await room.press("Full: every board");
        await room.shows(SUMMARY, /right on all 19,683/);
        await room.isAt("#check=2361-full");

        await room.click("#check-output textarea");
        await room.paste(`${right.replace("yes", "no")}\nProcess finished with exit code 0\n`);
        await room.shows(SUMMARY, /fails 1 of 19,683/);
        await room.shows("#check-extras", /extra line "Process finished with exit code 0" after/);
        await room.paste(right.split("\n").slice(-9001).join("\n"));
        await room.shows(SUMMARY, /9000 answers .* The first answers are missing/);
        await room.paste("valid\ninvalid\n");
        await room.shows(SUMMARY, /words of problem 7682 \(Baekjoon\)/);
        await room.paste("<img src=x>");
        await room.shows(SUMMARY, /^Line 1 of the program's output is "<img src=x>"/);
        await room.keys("Control+a", "Backspace");
        await room.shows(SUMMARY, "");

        await room.open("#check=1000");
        await room.shows("#notice-text", /no judge "1000"/);
    });

    test("hands out wrappers, by the keyboard alone", async (room) => {
        await room.open("#check");
        await room.shows("#check-count", "187 boards");
        await room.shows("#check-wrapper", "");
        await room.page.focus("#check-judge");
        await room.keys("ArrowDown", "ArrowDown");
        await room.shows("#check-wrapper-text", /Solution\(\)\.validTicTacToe/);

        await room.keys("ArrowDown", "ArrowDown");
        await room.shows("[data-kind]", /^This judge gives one grid a run/);
        // Past the sample, the two sizes, and the input's two buttons.
        await room.keys("Tab", "Tab", "Tab", "Tab", "Tab", "ArrowDown", "Tab");
        await room.flashes(".copied", /Copied/, () => room.keys("Enter"));
        assert.equal(await room.clipboard(), grade("", "3C", "--wrapper", "sh"));
        await room.keys("Tab", "Tab");
        await room.type("first");
        await room.shows(SUMMARY, /run it once for each grid, with a wrapper/);
    });
});
