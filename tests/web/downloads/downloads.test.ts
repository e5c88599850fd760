// The Downloads view.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { inBrowser } from "../harness/browser";

inBrowser("downloads", (test) => {
    test("saves each file as it was built", async (room) => {
        await room.open("#downloads");
        for (const path of [
            "referee.work/images/full/referee.hex",
            "referee-arduino.zip",
            "referee-wokwi.zip",
        ]) {
            const name = basename(path);
            const saved = await room.saved(() => room.press(`Save ${name}`));
            assert.deepEqual(saved, { name, bytes: readFileSync(`${process.env.BUILD}/${path}`) });
        }
    });
});
