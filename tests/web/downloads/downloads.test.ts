// The Downloads view.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inBrowser } from "../harness/browser";

inBrowser("downloads", (test) => {
    test("saves each file as it was built", async (room) => {
        await room.open("#downloads");
        for (const name of ["referee.hex", "referee-arduino.zip", "referee-wokwi.zip"]) {
            const saved = await room.saved(() => room.press(`Save ${name}`));
            assert.deepEqual(saved, { name, bytes: readFileSync(`${process.env.BUILD}/${name}`) });
        }
    });
});
