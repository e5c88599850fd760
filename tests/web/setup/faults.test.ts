// The cures, against the table of pins in docs/hardware.md.
import assert from "node:assert/strict";
import { it } from "node:test";
import {
    CELLS,
    curesForCrossedWires,
    curesForDarkCells,
    curesForDarkLamps,
    curesForSilentButtons,
    curesForWrongOrder,
    faultsIn,
} from "../../../board/web/views/setup/faults";
import guide from "../../../docs/hardware.md";
import { withoutBrowser } from "../harness/browser";

/** The pins that each cure names. */
function pinsIn(cures: string[]): string[] {
    return cures.map((cure) => cure.match(/\b[AD]\d+/g)?.join(" ") ?? "");
}

withoutBrowser("cures for the wiring", () => {
    it("blames a whole line on its wire, and any other cell on itself", () => {
        assert.deepEqual(curesForDarkCells([], false), []);
        assert.deepEqual(pinsIn(curesForDarkCells([7, 8, 9], false)), ["D10"]);
        assert.deepEqual(pinsIn(curesForDarkCells([2, 5, 8], true)), ["D3 D6"]);
        assert.deepEqual(pinsIn(curesForDarkCells([1, 2, 3, 4, 7, 9], false)), [
            "D8",
            "D2",
            "D4 D10",
        ]);
        assert.deepEqual(pinsIn(curesForSilentButtons([2, 4, 5, 6])), ["A1", "A0 A4"]);
        assert.deepEqual(pinsIn(curesForDarkLamps([1, 3])), ["D11", "D13"]);
    });

    it("gives one cause when nothing works", () => {
        assert.match(curesForDarkCells(CELLS, true).join("\n"), /^No cell.*common anode.*$/);
        assert.match(curesForDarkCells(CELLS, false).join("\n"), /^No cell.*reversed.*$/);
        assert.match(curesForDarkLamps([1, 2, 3]).join("\n"), /^No lamp.*GND.*$/);
        assert.deepEqual(pinsIn(curesForSilentButtons(CELLS)), ["A0 A2 A3 A5"]);
    });

    it("tells swapped wires from the order of the presses", () => {
        const moves = (heard: string): string[] =>
            pinsIn(curesForCrossedWires([...heard].map(Number)));
        assert.deepEqual(moves("456123789"), ["A1 A0 A0 A1"]);
        assert.deepEqual(moves("231564897"), ["A4 A3 A5 A4 A3 A5"]);
        assert.deepEqual(moves("147258369"), ["A3 A0 A4 A1 A5 A2 A0 A3 A1 A4 A2 A5"]);
        for (const innocent of ["123456789", "213456789", "45612378", ""])
            assert.deepEqual(moves(innocent), []);
    });

    it("lets no wrong order pass, and finds a swap behind a stray press", () => {
        const cures = (heard: string): string[] => curesForWrongOrder([...heard].map(Number));
        for (const wrong of ["123456987", "213456789", "5123456789", "31"])
            assert.match(cures(wrong).join(), /^The buttons answered in the order/);
        for (const swapped of ["5321654987", "3221654987", "3216549875"])
            assert.deepEqual(pinsIn(cures(swapped)), ["A5 A3 A3 A5"]);
        for (const right of ["123456789", "1122345678953", "124578", ""])
            assert.deepEqual(cures(right), []);
    });

    it("takes every row of the guide's tables, as plain text", () => {
        const section = guide.split("\n## From symptom to cause")[1]?.split("\n## ")[0] ?? "";
        const tables = faultsIn(guide);
        const faults = tables.flatMap((table) => table.faults);
        assert(faults.length > 15);
        assert.equal(faults.length, section.split("\n|").length - 1 - 2 * tables.length);
        assert.doesNotMatch(faults.flatMap(Object.values).join(), /[`*[\]|]/);
    });
});
