// Times Judge a file on a large table, from the drop until its first rows have been drawn.
import { closeBrowser, inTab } from "../harness/browser";
import { LAPTOP } from "../harness/classroom";
import { classList } from "./samples";

const ROWS = 200_000;
const RUNS = 5;

function timeDrop(text: string): Promise<number> {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "class.csv"));
    const rows = document.querySelector("#files-table tbody") as HTMLElement;
    const began = performance.now();
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    return new Promise((resolve) => {
        const drawn = (): void => {
            rows.getBoundingClientRect(); // lays them out
            resolve(performance.now() - began);
        };
        new MutationObserver(drawn).observe(rows, { childList: true });
    });
}

async function bench(): Promise<void> {
    const text = classList(ROWS);
    const times: number[] = [];
    while (times.length < RUNS)
        await inTab(LAPTOP, async (room) => {
            await room.open("#files");
            await room.has("#files-input textarea");
            times.push(Math.round(await room.page.evaluate(timeDrop, text)));
            await room.shows("#files-totals", /^All: 200,000 /);
        });
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    console.log(`${process.env.BROWSER}: a table of ${ROWS} rows is judged in ${median} ms`);
}

bench().finally(closeBrowser);
