// Times Judge a file on a large table, from the drop until its first rows have been laid out.
import { readdirSync, readFileSync } from "node:fs";
import { closeBrowser, inTab } from "../harness/browser";
import { LAPTOP } from "../harness/classroom";
import { classList } from "./samples";

const ROWS = 200_000;
const RUNS = 5;
const MS_A_TICK = 10;

/** Of all the browser's processes. Unlike the clock, it doesn't grow when the machine is busy. */
function cpuMs(group?: number): number {
    let ticks = 0;
    for (const pid of readdirSync("/proc").filter(Number)) {
        try {
            const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
            const fields = stat.replace(/^.*\) /s, "").split(" ");
            if (Number(fields[2]) === group) ticks += Number(fields[11]) + Number(fields[12]);
        } catch {
            // That process has just ended.
        }
    }
    return ticks * MS_A_TICK;
}

function drop(file: File): Promise<unknown> {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    const rows = document.querySelector("#files-table tbody") as HTMLElement;
    return new Promise((resolve) =>
        new MutationObserver(() => resolve(rows.offsetHeight)).observe(rows, { childList: true }),
    );
}

async function bench(): Promise<void> {
    const text = classList(ROWS);
    const times: number[] = [];
    while (times.length < RUNS)
        await inTab(LAPTOP, async (room) => {
            await room.open("#files");
            await room.has("#files-input textarea");
            const file = await room.page.evaluateHandle((all) => new File([all], "7b.csv"), text);
            const group = room.page.browser().process()?.pid;
            const before = cpuMs(group);
            await room.page.evaluate(drop, file);
            times.push(cpuMs(group) - before);
            await room.shows("#files-totals", /^All: 200,000 /);
        });
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    console.log(`${process.env.BROWSER}: a table of ${ROWS} rows takes ${median} ms of CPU time`);
}

bench().finally(closeBrowser);
