// The switch that makes a board an exhibit, and the mode that it then starts in.
import type { Fields } from "../../link/lines";
import { Lacking } from "../../link/port";
import type { Referee } from "../../link/referee";
import { element } from "../../parts/dom";

export class ExhibitSwitch {
    private readonly box = element<HTMLInputElement>("#setup-exhibit-on");
    private readonly mode = element<HTMLSelectElement>("#setup-exhibit-mode");
    private readonly seed = element<HTMLInputElement>("#setup-exhibit-seed");
    /** What the board has stored, if it is an exhibit. */
    private stored?: Fields;

    /** Takes a board that has just started or been switched, and so is in its exhibit's mode. */
    async read(referee: Referee): Promise<void> {
        const setting = await referee.ask("exhibit").catch((failure: unknown) => {
            if (!(failure instanceof Lacking)) throw failure;
        });
        this.stored = setting?.exhibit === "on" ? await referee.ask("score") : undefined;
        this.draw();
    }

    /** What the person has set, as commands. There are none if that changes nothing, or is wrong. */
    get commands(): string[] {
        const { box, mode, seed } = this;
        if (!box.checked) return this.stored ? ["exhibit off"] : [];
        if (mode.value !== "quiz") return [`mode ${mode.value}`, "exhibit on"];
        return seed.reportValidity() ? [`mode quiz ${seed.valueAsNumber}`, "exhibit on"] : [];
    }

    draw(): void {
        const { box, mode, seed, stored } = this;
        box.checked = !!stored;
        mode.value = stored?.mode ?? mode.value;
        seed.value = stored?.seed ?? seed.value;
    }
}
