// Files for makers, carried inside the page.
import hex from "referee.hex";
import library from "referee-arduino.zip";
import wokwi from "referee-wokwi.zip";
import { fromBase64 } from "../../parts/base64";
import { onClick, setText } from "../../parts/dom";
import { isRepeat } from "../../parts/double_click";
import { save } from "../../parts/transfer";
import type { View } from "../../shell/view";
import html from "./view.html";
import "./view.css";

/** By the value of each one's button. */
const FILES = {
    "referee.hex": hex,
    "referee-arduino.zip": fromBase64(library),
    "referee-wokwi.zip": fromBase64(wokwi),
};

export const downloadsView: View = {
    name: "downloads",
    title: "Downloads",
    html,
    start({ device }) {
        setText("#downloads-version", device.own.version);
        onClick("#downloads-view button", (button) => {
            const name = button.value as keyof typeof FILES;
            if (!isRepeat(button)) save(name, FILES[name]);
        });
        return {};
    },
};
