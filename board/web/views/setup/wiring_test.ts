// The wiring test on the screen: what should light now, the buttons that have answered, and cures.
import guide from "../../../../docs/hardware.md";
import type { Line } from "../../link/lines";
import { cellList } from "../../link/referee";
import { element, make, setText } from "../../parts/dom";
import { counted } from "../../parts/words";
import type { Leds } from "./builds";
import {
    CELLS,
    curesForDarkCells,
    curesForDarkLamps,
    curesForSilentButtons,
    curesForWrongOrder,
    faultsIn,
    LAMPS,
} from "./faults";

const NOT_CONNECTED = "The board isn't connected. Plug it in, and press Test again.";

function drawCures(selector: string, cures: string[]): void {
    element(selector).replaceChildren(
        ...cures.map((cure) => make("p", { className: "note" }, cure)),
    );
}

/** The numbers, from 1, of the lights that the person has marked as dark. */
function marked(lights: HTMLElement[]): number[] {
    return lights.flatMap((light, i) => (light.ariaPressed === "true" ? i + 1 : []));
}

function drawGuide(): void {
    for (const { heading, faults } of faultsIn(guide)) {
        const entries = faults.flatMap(({ symptom, cause, cure }) => [
            make("dt", {}, symptom),
            make("dd", {}, `Likely cause: ${cause}. Cure: ${cure}.`),
        ]);
        element("#setup-faults").append(make("h3", {}, heading), make("dl", {}, ...entries));
    }
}

export class WiringTest {
    running = false;

    private readonly lamps = LAMPS.map((name) => this.makeLight("setup-lamp", name, name));
    private readonly cells = CELLS.map((n) => this.makeLight("setup-cell", `${n}`, `Cell ${n}`));
    private presses: number[] = [];
    private leds: Leds = "single";

    constructor() {
        element("#setup-lights").append(...this.lamps, ...this.cells);
        drawGuide();
    }

    /** Nothing if all is well. */
    get faults(): string[] {
        const dark = marked(this.lamps).length + marked(this.cells).length;
        const silent = this.silent.length;
        return [
            ...(dark ? [`${counted(dark, "light")} dark`] : []),
            ...(silent ? [`${counted(silent, "button")} without a tick`] : []),
            ...(curesForWrongOrder(this.presses).length ? ["buttons out of order"] : []),
        ];
    }

    start(leds: Leds): void {
        this.running = true;
        this.leds = leds;
        this.presses = [];
        for (const light of [...this.lamps, ...this.cells]) light.ariaPressed = "false";
        this.drawLight({});
        this.draw();
    }

    stop(): void {
        this.running = false;
        this.drawLight({});
        setText("#setup-now", NOT_CONNECTED);
    }

    hear({ name, fields }: Line): void {
        if (!this.running) return;
        if (name === "light") this.drawLight(fields);
        if (name !== "press") return;
        this.presses.push(...cellList(fields.button));
        this.draw();
    }

    /** With no fields, all is dark. */
    private drawLight(fields: Line["fields"]): void {
        const lit: string[] = [];
        const light = (target: HTMLElement, colour: string, words: string): void => {
            target.dataset.light = colour;
            if (colour) lit.push(words);
        };
        this.lamps.forEach((lamp, i) => {
            light(lamp, cellList(fields.lamps).includes(i + 1) ? "on" : "", `${LAMPS[i]}`);
        });
        this.cells.forEach((cell, i) => {
            const colour = ["red", "green"].find((key) => cellList(fields[key]).includes(i + 1));
            // A plain LED can have any colour.
            if (this.leds === "single") light(cell, colour ? "on" : "", `cell ${i + 1}`);
            else light(cell, colour ?? "", `cell ${i + 1}, ${colour}`);
        });
        setText("#setup-now", `Lit now: ${lit.join(" and ") || "nothing"}`);
    }

    private get silent(): number[] {
        return CELLS.filter((button) => !this.presses.includes(button));
    }

    private makeLight(className: string, text: string, name: string): HTMLButtonElement {
        const light = make("button", { type: "button", className }, text);
        light.ariaLabel = `${name} stays dark`;
        light.onclick = () => {
            light.ariaPressed = `${light.ariaPressed !== "true"}`;
            this.draw();
        };
        return light;
    }

    private draw(): void {
        const { silent } = this;
        this.cells.forEach((cell, i) => {
            cell.classList.toggle("ticked", this.presses.includes(i + 1));
        });
        setText(
            "#setup-waiting",
            silent.length ? `Still to press: ${silent.join(", ")}.` : "All nine have answered.",
        );
        element("#setup-silent").hidden = !silent.length;
        drawCures("#setup-silent div", curesForSilentButtons(silent));
        drawCures("#setup-cures", [
            ...curesForWrongOrder(this.presses),
            ...curesForDarkCells(marked(this.cells), this.leds === "bicolor"),
            ...curesForDarkLamps(marked(this.lamps)),
        ]);
    }
}
