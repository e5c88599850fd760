// A question that the person must answer before the page goes on.
import { make } from "./dom";

/** Says whether they agreed. Escape is a refusal, and the focus starts on that button. */
export function agrees(title: string, text: string, no: string, yes: string): Promise<boolean> {
    const form = make(
        "form",
        { method: "dialog", className: "buttons" },
        make("button", {}, no),
        make("button", { value: "yes" }, yes),
    );
    const dialog = make("dialog", {}, make("h2", {}, title), make("p", {}, text), form);
    dialog.ariaLabel = title;
    document.body.append(dialog);
    dialog.showModal();
    return new Promise((resolve) => {
        dialog.onclose = () => {
            dialog.remove();
            resolve(dialog.returnValue === "yes");
        };
    });
}
