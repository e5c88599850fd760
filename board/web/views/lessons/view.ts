// The lessons, worksheets and button card, one sheet at a time, to read or to print.
import sheets from "web/sheets.html";
import bicolor from "../../../../docs/images/breadboard-bicolor.svg";
import buttons from "../../../../docs/images/breadboard-buttons.svg";
import keypad from "../../../../docs/images/breadboard-keypad.svg";
import steps from "../../../../docs/images/breadboard-steps.svg";
import { element, elements, make, onClick } from "../../parts/dom";
import { isRepeat } from "../../parts/double_click";
import { showNotice } from "../../parts/notice";
import { copy } from "../../parts/transfer";
import type { View } from "../../shell/view";
import html from "./view.html";
import "./view.css";
import "./tree.css";

const PICTURES: Partial<Record<string, string>> = {
    "breadboard-bicolor": bicolor,
    "breadboard-buttons": buttons,
    "breadboard-keypad": keypad,
    "breadboard-steps": steps,
};

function sheet(name: string): HTMLTemplateElement | undefined {
    return elements<HTMLTemplateElement>("[data-sheet]").find(
        ({ dataset }) => dataset.sheet === name,
    );
}

function offerCopy(code: HTMLElement): void {
    const button = make("button", { type: "button", className: "no-print" }, "Copy the program");
    button.addEventListener("click", () => copy(code.textContent ?? "", button));
    code.after(button);
}

/** A lesson leads to its worksheet, and that leads back. */
function linkTwin(name: string): void {
    const [, number, worksheet] = /^(\d)(-worksheet)?$/.exec(name) ?? [];
    const twin = element<HTMLAnchorElement>("#lessons-twin");
    twin.hidden = !number;
    twin.textContent = worksheet ? "Lesson" : "Worksheet";
    twin.href = `#lessons=${number}${worksheet ? "" : "-worksheet"}`;
}

/** Each visit gets a fresh copy, whose answer key is closed. */
function show(name: string): void {
    const template = sheet(name);
    if (!template) {
        show("");
        showNotice("This link names no lesson. Choose one from the list.");
        return;
    }
    const article = element("#lessons-sheet");
    article.replaceChildren(template.content.cloneNode(true));
    article.dataset.name = name;
    element("#lessons-title").replaceChildren(...element("#lessons-sheet h1").childNodes);
    element("#lessons-sheet h1").remove();
    element("#lessons-up").hidden = !name;
    linkTwin(name);
    for (const code of elements("#lessons-sheet pre")) offerCopy(code);
    for (const image of elements<HTMLImageElement>("#lessons-sheet img")) {
        const svg = PICTURES[image.dataset.picture ?? ""] ?? "";
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    }
    // The link that led here is gone, so the keyboard goes on from the title.
    element("#lessons-title").focus({ preventScroll: true });
    scrollTo(0, 0);
}

export const lessonsView: View = {
    name: "lessons",
    title: "Lessons",
    html: html + sheets,
    start() {
        onClick("#lessons-print", () => print());
        // This link turns round, so a double click would come straight back.
        const twin = element("#lessons-twin");
        twin.onclick = () => !isRepeat(twin);
        return { show };
    },
};
