// The learner of whichever referee is in use: a game against it, its training, and Forget.
import { Lacking } from "../../link/port";
import { element, onClick, setText } from "../../parts/dom";
import { attempt } from "../../parts/notice";
import { agrees } from "../../parts/question";
import type { View } from "../../shell/view";
import { Game } from "./game";
import { Training } from "./training";
import html from "./view.html";
import "./view.css";
import "./training.css";

const FORGETTING =
    "Every box goes back to its first beads, and the game against it ends. This can't be undone.";

export const learnerView: View = {
    name: "learner",
    title: "Learner",
    html,
    start({ device, shelf }) {
        const game = new Game(device, shelf);

        /** A real board's image may have been built without the learner. */
        async function refresh(): Promise<void> {
            let lack = "";
            await game.countBeads().catch((failure: unknown) => {
                if (!(failure instanceof Lacking)) throw failure;
                lack = failure.message;
            });
            element("#learner-parts").hidden = !!lack;
            element("#learner-none").hidden = !lack;
            setText("#learner-none", lack);
            setText("#learner-whose", device.real ? "on the connected board" : "in this page");
        }

        async function forget(): Promise<void> {
            const title = "Forget all that it has learned?";
            if (!(await agrees(title, FORGETTING, "Keep it", "Forget it all"))) return;
            await game.end();
            await device.ask("forget");
        }

        const training = new Training(device, () => attempt(refresh()));
        device.on("beads", () => attempt(refresh()));
        device.on("change", () => element("#learner-view").hidden || attempt(refresh()));
        onClick("#learner-forget", () => attempt(forget()));
        return {
            show() {
                training.draw();
                attempt(refresh());
            },
        };
    },
};
