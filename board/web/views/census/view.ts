// The census as a picture: three bars on one scale, and a chart by move number.
import { spareReferee } from "../../chip/emulator";
import type { Fields } from "../../link/lines";
import { element, elements, make, setText } from "../../parts/dom";
import { attempt } from "../../parts/notice";
import type { Device } from "../../shell/device";
import type { View } from "../../shell/view";
import html from "./view.html";
import "./view.css";

const LAST_MOVE = 9;

function figure(count: string | undefined): string {
    return Number(count).toLocaleString("en");
}

function share(count: string | undefined, whole: number): string {
    return `${(100 * Number(count)) / whole}%`;
}

async function countAll(device: Device): Promise<void> {
    element("#counts").hidden = true;
    setText("#census-progress", "The chip is counting.");
    const counts = await device
        .ask("census", (text) => setText("#census-progress", text))
        .finally(() => setText("#census-progress", ""));
    for (const number of elements("#counts [data-count]"))
        number.textContent = figure(counts[number.dataset.count ?? ""]);
    for (const bar of elements("#counts [data-bar]"))
        bar.style.width = share(counts[bar.dataset.bar ?? ""], Number(counts.boards));
    setText("#census-progress", "Counted on the chip just now.");
    element("#counts").hidden = false;
}

/** The page's own firmware counts these at once. A real board would take seconds for each. */
async function countByMove(): Promise<void> {
    const referee = await spareReferee();
    const rows: Fields[] = [];
    for (let move = 0; move <= LAST_MOVE; move++) rows.push(await referee.ask(`census ${move}`));
    await referee.link.close();

    const charted = (row: Fields, name: string): HTMLElement => {
        const bar = make("div", { className: `bar ${name}` });
        bar.style.width = share(row[name], Math.max(...rows.map((other) => Number(other[name]))));
        return make("td", {}, make("div", { className: "charted" }, figure(row[name]), bar));
    };
    element("#census-chart tbody").replaceChildren(
        ...rows.map((row, move) =>
            make(
                "tr",
                {},
                make("th", { scope: "row" }, `${move}`),
                charted(row, "reachable"),
                make("td", {}, figure(row.distinct)),
                charted(row, "games"),
            ),
        ),
    );
}

export const censusView: View = {
    name: "census",
    title: "Census",
    html,
    start({ device }) {
        // A restart or a pulled cable cuts a count short.
        device.on("change", () => element("#census-view").hidden || attempt(countAll(device)));
        return { show: () => attempt(Promise.all([countAll(device), countByMove()])) };
    },
};
