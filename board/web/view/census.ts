// The census as a picture: three bars on one scale.
import type { Fields } from "../link/lines";
import type { Referee } from "../link/referee";
import { element, elements, setText } from "./dom";

function drawCounts(counts: Fields): void {
    for (const number of elements("[data-count]"))
        number.textContent = Number(counts[number.dataset.count ?? ""]).toLocaleString("en");
    for (const bar of elements("[data-bar]"))
        bar.style.width = `${(100 * Number(counts[bar.dataset.bar ?? ""])) / Number(counts.boards)}%`;
}

export async function showCensus(referee: Referee): Promise<void> {
    const dialog = element<HTMLDialogElement>("#census");
    element("#counts").hidden = true;
    setText("#progress", "The chip is counting.");
    dialog.showModal();
    try {
        drawCounts(await referee.ask("census", (text) => setText("#progress", text)));
    } catch (trouble) {
        dialog.close();
        throw trouble;
    }
    setText("#progress", "Counted on the chip just now.");
    element("#counts").hidden = false;
}
