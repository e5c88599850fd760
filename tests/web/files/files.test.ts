// Judge a file, against what referee-host prints for the same bytes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inBrowser } from "../harness/browser";
import { type Classroom, PHONE, PROJECTOR } from "../harness/classroom";
import { boardAt, classList } from "./samples";

const READING = "#files-reading";
const TROUBLE = "#files-trouble";
const TOTALS = "#files-totals";
const HEAD = "#files-table thead";
const ROWS = "#files-table tbody tr";

const CLASS_LIST =
    "Class 7\nname;group;board\nAnn;a;XXXOO....\nBen;b;XXXOO...\nCem;a;XXXOO...O\nDee;b;XO.......\n";

type Content = string | Buffer;

function host(input: Content, ...words: string[]): string {
    const options = { input, encoding: "utf8", maxBuffer: 1e8 } as const;
    return spawnSync(`${process.env.BUILD}/referee-host`, [...words, "-"], options).stdout;
}

async function start(room: Classroom, address = "#files"): Promise<void> {
    await room.open(address);
    await room.has("#files-input textarea");
}

async function open(room: Classroom, name: string, content: Content): Promise<void> {
    const folder = mkdtempSync(join(tmpdir(), "referee-"));
    try {
        writeFileSync(join(folder, name), content);
        await room.choose("Open a file", join(folder, name));
        await room.shows("#files-input [role=status], #notice-text", new RegExp(name));
    } finally {
        rmSync(folder, { recursive: true });
    }
}

async function savedText(room: Classroom, button: string): Promise<string> {
    return `${(await room.saved(() => room.press(button))).bytes}`;
}

/** Waits for as many rows as the PC finds, and compares all that can be saved. */
async function agreesWithPc(
    room: Classroom,
    content: Content,
    ...options: string[]
): Promise<void> {
    const words = host(content, ...options);
    const count = (words.split("\n").length - 1).toLocaleString("en");
    await room.shows(`#files-rows:not([inert]) ${TOTALS}`, new RegExp(`^All: ${count} `));
    assert.equal(await savedText(room, "Save answers"), words);
    const csv = host(content, ...options, "--format=csv");
    const markForExcel = Buffer.byteLength(csv) > csv.length ? "\uFEFF" : "";
    assert.equal(await savedText(room, "Save as CSV"), markForExcel + csv);
}

inBrowser("judge a file", (test) => {
    test(
        "shows whose board is impossible, with the file's own columns",
        async (room) => {
            await start(room);
            await room.paste(CLASS_LIST);
            await room.shows(READING, /^Found 4 rows\. .*column/);
            await room.shows(TOTALS, "All: 4 Impossible: 1 In play: 1 Final: 1 Faulty: 1");
            await room.shows(HEAD, "Row name Board Verdict Reason group board");
            await room.shows(`${ROWS}.fault`, /^4 Ben XXXOO\.\.\. error 8 cells/);
            await room.shows(`${ROWS}:last-child`, /^6 Dee in play .* b XO\.{7}$/);
            assert.equal(await room.copied("Copy answers"), host(CLASS_LIST));
            await agreesWithPc(room, CLASS_LIST);
            await room.assertAccessible();

            await room.press("Impossible: 1");
            await room.shows(`${ROWS} .files-label`, "Cem");
            await room.click(`${ROWS} .files-label`);
            await room.showsBoard("XXXOO...O");
            await room.back();
            await room.shows(`${ROWS} th`, "5");

            await room.goTo("#files=794");
            await room.shows(`${ROWS} .files-answer`, "true false true");
        },
        PROJECTOR,
    );

    test(
        "offers the judge whose input it is, and lets O start",
        async (room) => {
            await start(room);
            const sample = '["O.X", ".O.", "..X"]\n["O..", "...", "..."]\n';
            await room.drop("#files-view", "sample.txt", sample);
            await room.shows("#files-other p", /input for Programmers 160585/);
            await room.press("Use that judge");
            await room.isAt("#files=160585");
            await room.shows("#files-other", "");
            assert.equal(await savedText(room, "Save answers"), "1\n1\n");
            await room.assertFitsAcross();
            await room.click(`${ROWS}:last-child button`);
            await room.showsBoard("X........");

            await room.goTo("#files=1000");
            await room.shows("#notice-text", /no judge "1000"/);
        },
        PHONE,
    );

    test("runs a text file's commands, for every judge, as referee-host does", async (room) => {
        const text =
            "XO.\n.X.\n...\n\nwhy\nfirst any\nOOOXX....\nfirst z\nconsole on\nbest XX.OO....\n";
        for (const judge of ["", "7682", "2361", "794", "160585", "3C", "TCTCTOE"]) {
            await start(room, `#files=${judge}`);
            await room.drop("#files-view", "commands.txt", text);
            await agreesWithPc(room, text, ...(judge ? ["--problem", judge] : []));
        }
    });

    test("reads JSON as the PC does, whose parser is another", async (room) => {
        for (const text of [
            '{"20": "XXXOO....", "3": "XXXOO...O", "b": "XO......."}',
            '[{"name": "Zo\\u00eb", "score": 1.50, "id": 1e3, "board": ["XO.", ".X.", "..O"]}]',
            '{"who": "Ann", "board": "XXXOO...."}\n{"who": null, "board": "XXXOO"}\n',
        ]) {
            await start(room);
            await room.drop("#files-view", "boards.json", text);
            await agreesWithPc(room, text);
        }
    });

    test("fills in the likeliest signs after a refusal, and redraws at each change", async (room) => {
        const text = "1,1,1,-1,-1,0,0,0,0\n1,-1,0,0,1,0,0,0,0\n1,0,0,0,0,0,0,0,0\n";
        await start(room);
        await open(room, "digits.csv", text);
        await room.shows(TROUBLE, /./);
        await room.shows("#files-signs input", "1 -1 0");
        await room.shows(TOTALS, "");
        await room.assertAccessible();
        await room.press("Read it this way");
        await agreesWithPc(room, text, "--cells=1,-1,0");

        await room.page.focus("#files-signs input");
        await room.keys("Control+a");
        await room.type("0");
        await room.shows(TROUBLE, /a sign of their own/);
        await room.keys("Tab", "Tab", "Control+a");
        await room.type("1");
        await agreesWithPc(room, text, "--cells=0,-1,1");

        // The next file is not read with these signs.
        await open(room, "class.csv", CLASS_LIST);
        await agreesWithPc(room, CLASS_LIST);
    });

    test("judges the column that is chosen", async (room) => {
        const text = "name,board,before\nAnn,XXXOO....,XX.OO....\nBen,XXXOO...O,XXXOO....\n";
        await start(room);
        await room.paste(text);
        await room.shows(`${ROWS} .files-verdict`, "final impossible");
        await room.press("Change the column, signs or encoding");
        await room.page.select("#files-column", "3");
        await room.shows(`${ROWS} .files-verdict`, "in play final");
        await agreesWithPc(room, text, "--column=before");
    });

    test("saves no garbled name, and reads each encoding", async (room) => {
        const text = "name,board\r\nZoë,XXXOO....\r\n";
        await start(room);
        await open(room, "excel.csv", Buffer.from(text, "latin1"));
        await room.shows(TROUBLE, /choose the encoding/);
        await room.shows(`${ROWS} .files-verdict`, "final");
        await room.has("#files-csv[aria-disabled=true]");
        await room.press("Read it this way");
        await room.shows(`${ROWS} .files-label`, "Zoë");
        await agreesWithPc(room, Buffer.from(text, "latin1"), "--encoding=windows-1252");

        await open(
            room,
            "unicode.csv",
            Buffer.from(`\uFEFF${text}`.replace("Zoë", "지민"), "utf16le"),
        );
        await room.shows(`${ROWS} .files-label`, "지민");
        await open(room, "korean.csv", Buffer.from(text.replace("Zoë", "\xC7\xD1"), "latin1"));
        await room.shows(TROUBLE, /choose the encoding/);
        await room.page.select("#files-encoding", "EUC-KR");
        await room.shows(`${ROWS} .files-label`, "한");
    });

    test("keeps a user's text as text, on the page and in the CSV", async (room) => {
        const text = "name,<b>note</b>,board\n<img src=x>,=1+1,XXXOO....\nBen,,<i>X</i>\n";
        await start(room);
        await room.paste(text);
        await room.shows(HEAD, /<b>note<\/b>/);
        await room.shows(ROWS, /^2 <img src=x> final .* 3 Ben <i>X<\/i> error/);
        await agreesWithPc(room, text);
        assert.doesNotMatch(await savedText(room, "Save as CSV"), /,"?=1\+1/);
    });

    test("shows the start of a huge cell, and saves all of it", async (room) => {
        const text = `name,board,essay\nAnn,XXXOO....,${"word ".repeat(200_000)}\n`;
        await start(room);
        await open(room, "essay.csv", text);
        await room.shows(`${ROWS} td:last-child`, /^(word ){200}…$/);
        await agreesWithPc(room, text);
    });

    test("says when a file is empty, too large, or one of several", async (room) => {
        await start(room);
        await open(room, "empty.txt", "");
        await room.shows(READING, "Found 0 rows.");
        await open(room, "class.csv", CLASS_LIST);
        await open(room, "large.txt", Buffer.alloc(20_000_001));
        await room.shows(
            "#notice-text",
            /^large\.txt has 20\.1 MB, and the page takes up to 20 MB/,
        );
        await room.page.evaluate(() => {
            const dataTransfer = new DataTransfer();
            for (const name of ["a", "b"]) dataTransfer.items.add(new File(["XO......."], name));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        });
        await room.shows("#notice-text", /takes one file at a time/);
        await room.shows(TOTALS, /^All: 4 /);
    });

    test("judges a table of 200,000 rows, and pages by the keyboard", async (room) => {
        const text = classList(200_000);
        await start(room);
        await open(room, "many.csv", text);
        await agreesWithPc(room, text);
        assert.deepEqual(await room.overflow(), { across: 0, down: 0 });

        await room.page.focus("#files-next");
        await room.keys("Enter");
        await room.shows("#files-shown", "51 to 100");
        await room.page.focus("#files-table");
        await room.keys("Tab", "Enter");
        await room.showsBoard(boardAt(50));
    });
});
