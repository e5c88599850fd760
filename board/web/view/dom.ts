// Finding the parts of index.html. All text goes in through setText, and so is only ever text.

export function element<Type extends HTMLElement = HTMLElement>(selector: string): Type {
    const found = document.querySelector<Type>(selector);
    if (!found) throw new Error(`index.html has no ${selector}.`);
    return found;
}

export function elements<Type extends HTMLElement = HTMLElement>(selector: string): Type[] {
    return [...document.querySelectorAll<Type>(selector)];
}

/** Leaves equal text alone, or a screen reader would say it again. */
export function setText(selector: string, text: string): void {
    const target = element(selector);
    if (target.textContent !== text) target.textContent = text;
}

export function onClick(selector: string, action: (button: HTMLButtonElement) => void): void {
    for (const button of elements<HTMLButtonElement>(selector))
        button.addEventListener("click", () => {
            if (button.ariaDisabled !== "true") action(button);
        });
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function setEnabled(selector: string, enabled: boolean): void {
    for (const button of elements(selector)) button.ariaDisabled = `${!enabled}`;
}

/** The console and the dialogs keep their keys for themselves. */
export function onKey(action: (event: KeyboardEvent) => void): void {
    addEventListener("keydown", (event) => {
        const elsewhere = event.target instanceof Element && event.target.closest(".xterm, dialog");
        if (!elsewhere && !event.ctrlKey && !event.altKey && !event.metaKey) action(event);
    });
}

export function showNotice(message: string): void {
    setText("#notice-text", message);
    element("#notice").hidden = !message;
}
