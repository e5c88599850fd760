// The key of lesson 5 and the button card, against the real image and its pins.
import assert from "node:assert/strict";
import { it } from "node:test";
import { PinState } from "avr8js";
import { cellList } from "../../../board/web/link/referee";
import * as pins from "../../../board/web/parts/pins";
import { withoutBrowser } from "../harness/browser";
import { Chip, erasedEeprom } from "../real/chip";
import { ask, key, referee } from "./keys";
import { Sheet } from "./sheets";

withoutBrowser("the key of lesson 5", () => {
    const lesson = new Sheet("5-build");
    const SIDE = [0, 1, 2];
    const pinName = ({ port, bit }: pins.Group, i: number): string =>
        port === "C" ? `A${bit + i}` : `D${bit + i + (port === "B" ? 8 : 0)}`;
    const names = (group: pins.Group): string[] => SIDE.map((i) => pinName(group, i));

    /** What the real image drives in a tenth of a second, such as "D4 D9": high columns, low row. */
    function scanOf(board: string): string[] {
        const chip = new Chip();
        chip.run(50);
        chip.uart.write(new TextEncoder().encode(`panel ${board}\n`));
        chip.run(100);
        const driven = (state: PinState, group: pins.Group): string[] =>
            // biome-ignore lint/complexity/useLiteralKeys: brackets reach the private probe
            names(group).filter((_, i) => chip.wiring["pinsIn"](state, group) & (1 << i));
        const samples = Array.from({ length: 400 }, () => {
            chip.run(0.25);
            const [high, low] = [
                driven(PinState.High, pins.X_COLUMNS),
                driven(PinState.Low, pins.LED_ROWS),
            ];
            return high.length && low.length ? [...high, ...low].join(" ") : "";
        });
        return samples.filter((sample, i) => sample && sample !== samples[i - 1]);
    }
    const kindsIn = (scan: string[]): string[] => [...new Set(scan)].sort();

    it("counts the pins of board/pins.h", () => {
        const grids = [
            [pins.LED_ROWS, pins.X_COLUMNS],
            [pins.BUTTON_ROWS, pins.BUTTON_COLUMNS],
        ];
        assert.deepEqual(
            new Sheet("5-worksheet").table("The grid of").map((row) => row.slice(1)),
            grids.map((grid) => grid.map((group) => names(group).join(", "))),
        );
        const used = new Set(grids.flat().flatMap(names)).size;
        assert.deepEqual(lesson.figures("Pins"), [
            2 * pins.PINS_PER_GROUP ** 2,
            used,
            4 * Math.sqrt(16),
        ]);
    });

    it("names the pins that the firmware drives", () => {
        const [high, low, square, button, ghost, row] = lesson
            .table("Question")
            .map(([, answer]) => answer);
        assert.deepEqual(kindsIn(scanOf(".....X...")), [`${high} ${low}`]);
        const four = [...".........."].map((_, cell) =>
            cellList(square).includes(cell) ? "X" : ".",
        );
        assert.deepEqual(kindsIn(scanOf(four.slice(1).join(""))), ["D2 D3 D8", "D2 D3 D9"]);
        assert.deepEqual(kindsIn(scanOf("...XXX...")), [`D2 D3 D4 ${row}`]);
        assert.equal(button, `${pinName(pins.BUTTON_ROWS, 2)}, ${pinName(pins.BUTTON_COLUMNS, 1)}`);

        // The ghost is the fourth corner: with it, the same rows and columns are joined.
        const [down] = new Sheet("5-worksheet").claim(/Buttons (\d.*?) are down together/);
        const corners = cellList(`${down} ${ghost}`);
        assert.deepEqual(corners.sort(), cellList(square));

        const turns = scanOf("X...X....");
        const claimed = lesson.claim(/(D\d) high with (D\d) low, then (D\d) high with (D\d) low/);
        assert.equal(kindsIn(turns).join(" "), claimed.join(" "));
        assert(turns.length >= 2 * 20, "hundreds of times a second");
    });

    it("says what a group sees, from the first plugging in to the game", () => {
        const ALL = "123456789";
        const eeprom = erasedEeprom();
        eeprom.set([0xa1, 1]); // plain LEDs
        const chip = new Chip(undefined, eeprom);
        /** The patterns that stay for long enough to be seen, in their order. */
        const watch = (milliseconds: number): string[] => {
            const looks = Array.from({ length: milliseconds / 50 }, () => {
                chip.run(50);
                const { red } = chip.wiring.look();
                return [...ALL].filter((_, i) => red & (1 << i)).join("");
            });
            const seen = looks.filter((look, i) => look === looks[i - 1]);
            return seen.filter((look, i) => look !== seen[i - 1]);
        };
        const press = (key: string | undefined, milliseconds = 100): void => {
            for (const down of [true, false]) {
                chip.wiring.setButton(Number(key), down);
                chip.run(down ? milliseconds : 50);
            }
        };

        assert.deepEqual(watch(2000), [...ALL, ""]);

        lesson.claim(/three seconds after their last tap, all nine LEDs may flash/);
        new Sheet("5-worksheet").claim(/each key lights its own cell; all nine may flash/);
        press("1");
        assert.deepEqual(watch(4000), ["1"]);
        press("2");
        assert.deepEqual(watch(2800), ["12"]);
        assert.deepEqual(watch(500), ["12", ALL]);
        for (const key of ALL.slice(2)) press(key);

        const [clear, first, second, easy] = lesson.claim(
            /Hold (\d) for two seconds.*? Tap (\d) and then (\d), and wait three seconds\. All nine flash.*? hold (\d),/,
        );
        press(clear, 2100);
        press(first);
        press(second);
        assert.deepEqual(watch(3300), [`${first}${second}`, ALL]);
        press(easy, 2100);
        chip.uart.write(new TextEncoder().encode("panel\n"));
        chip.run(50);
        assert.match(`${Buffer.from(chip.uart.read())}`, /state=x-to-move mode=easy/);
    });
});

key("5's button card", () => {
    it("names what each hold does", async () => {
        const done: string[] = [];
        referee.onEvent = ({ name, fields }) => name === "show" && done.push(fields.name ?? "");
        for (let button = 1; button <= 9; button++) {
            await ask(`panel ${button === 9 ? "O" : "X"}........`);
            const { mode = "", board } = await ask(`hold ${button}`);
            await ask("panel"); // by its reply, the hold's event has come
            if (done.length < button)
                done.push(mode === "edit" && board === "........." ? "clear" : mode);
        }
        const card = new Sheet("button-card").table("Left").flat();
        assert.deepEqual(
            card.map((cell) => cell.split("**")[1]?.toLowerCase()),
            done.map((name, i) => `${i + 1} ${name}`),
        );
    });
});
