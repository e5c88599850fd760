// Set up a board: installs the referee over Web Serial, and tests the wiring.
import hex from "referee.hex";
import { NO_WEB_SERIAL } from "../../link/usb_port";
import { element, onClick, setText } from "../../parts/dom";
import { copy, save } from "../../parts/transfer";
import type { View } from "../../shell/view";
import { Flow } from "./flow";
import { drawStep } from "./steps";
import "./view.css";
import html from "./view.html";

function offerOtherWays(): void {
    setText("#setup-without-serial", `${NO_WEB_SERIAL} Or install with avrdude, as below.`);
    element("#setup-without-serial").hidden = false;
    element<HTMLDetailsElement>("#setup-by-hand").open = true;
    element("#setup-view").classList.add("without-serial");
}

export const setupView: View = {
    name: "setup",
    title: "Set up a board",
    html,
    start(page) {
        const flow = new Flow(page.device);
        const onAction = (selector: string, work: () => Promise<void>): void =>
            onClick(selector, () => flow.run(work));

        onAction("#setup-choose", () => flow.choose());
        onAction("#setup-upload", () => flow.install());
        onAction("#setup-keep, #setup-wiring, #setup-rewire", () => flow.offerLeds());
        onAction("#setup-start-test, #setup-again", () => flow.startTest());
        onAction("#setup-skip-test", () => flow.skipTest());
        onAction("#setup-finish", () => flow.finishTest());
        onAction(".setup-restart", () => flow.restart());
        onAction("#setup-use", () => flow.use().then(() => page.go("board")));
        element("#setup-exhibit").onchange = () => flow.switchExhibit();
        onClick("#setup-save", () => save("referee.hex", hex));
        onClick("#setup-copy", (button) => copy(element("#setup-command").innerText, button));
        element("#setup-zoom").onchange = () => element("#setup-zoom").scrollIntoView();

        if (!navigator.serial) offerOtherWays();
        drawStep("port");
        return { hide: () => flow.run(() => flow.leave()) };
    },
};
