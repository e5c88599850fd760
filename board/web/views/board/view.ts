// The first screen: the large board, its verdict and its controls.
import { lampOf } from "../../link/referee";
import { onClick, setEnabled } from "../../parts/dom";
import { keptTick } from "../../parts/kept_tick";
import { attempt } from "../../parts/notice";
import type { View } from "../../shell/view";
import { Address } from "./address";
import { startConsole } from "./console";
import { startControls } from "./controls";
import { drawLight, makeCells } from "./large_board";
import { focusQuiz } from "./play";
import { drawScene } from "./scene";
import { Session } from "./session";
import { Undo } from "./undo";
import html from "./view.html";
import "./view.css";
import "./board.css";
import "./story.css";

export const boardView: View = {
    name: "board",
    otherNames: ["quiz", "play"],
    title: "Board",
    html,
    start(page) {
        const { device } = page;
        const address = new Address(page);
        const undo = new Undo(device);
        const session = new Session(device, (scene) => {
            drawScene(scene);
            setEnabled("#undo", undo.possible);
            // A real board's light can't be seen from here, so the lamps follow its verdict.
            const lamps = scene.verdict ? 1 << lampOf(scene.verdict) : 0;
            if (device.real) drawLight({ red: 0, green: 0, lamps });
        });
        makeCells();
        for (const id of ["hide-reasons", "every-cell"])
            keptTick(id).addEventListener("change", () => session.update());
        device.on("progress", () => focusQuiz(device.progress));
        // Or Space would press again whatever was clicked last. The keyboard keeps its own place.
        addEventListener("click", ({ detail }) => detail && focusQuiz(device.progress));
        device.on("light", drawLight);
        device.on("change", () => session.update());
        startControls(page, session, undo, address);
        startConsole(device);
        onClick("#count", () => page.go("census"));
        session.update();

        let opening = true;
        queueMicrotask(() => {
            opening = false;
        });
        return {
            show(value, name) {
                session.endAid();
                attempt(
                    address.follow(name, value, opening).then(() => focusQuiz(device.progress)),
                );
            },
        };
    },
};
