// A way in for a file: drop it, open it, paste it or type it.
import { make } from "./dom";
import { clearNotice, showNotice } from "./notice";

export interface Input {
    /** The file's name. Text that was pasted or typed has an empty one. */
    name: string;
    bytes: Uint8Array<ArrayBuffer>;
    /** It is the text from before, changed in the box. */
    isEdit: boolean;
}

interface Options {
    label: string;
    /** In bytes. Anything larger is refused before it is read. */
    limit: number;
    /** Gets the whole input after each change. */
    onInput: (input: Input) => void;
}

// A text box takes seconds to lay out much more than this, so a longer paste stays out of it.
const LONGEST_SHOWN = 20_000;

/** Obeys a byte-order mark first, and makes U+FFFD of bytes that are no text. */
export function asText({ bytes }: Input, encoding = "utf-8"): Promise<string> {
    const reader = new FileReader();
    reader.readAsText(new Blob([bytes]), encoding);
    return new Promise((resolve) => {
        reader.onload = () => resolve(reader.result as string);
    });
}

function megabytes(size: number): string {
    return `${(Math.ceil(size / 1e5) / 10).toLocaleString("en")} MB`;
}

/** Fills `container`. A file can be dropped, or pasted, anywhere on the view that holds it. */
export function fileInput(container: HTMLElement, { label, limit, onInput }: Options): void {
    const prompt = `Paste or type here, or drop a file of up to ${megabytes(limit)}.`;
    const box = make("textarea", { rows: 5, wrap: "off", spellcheck: false, placeholder: prompt });
    box.setAttribute("autocapitalize", "off");
    const chooser = make("input", { type: "file", hidden: true });
    const open = make("button", { type: "button", onclick: () => chooser.click() }, "Open a file");
    const source = make("span", { className: "soft", role: "status" });
    container.classList.add("file-input");
    container.append(
        make("label", {}, label, box),
        make("div", { className: "buttons" }, open, source, chooser),
    );

    // A slow file must not replace what was given after it.
    let latest: Blob | undefined;

    async function take(
        content: Blob,
        name: string,
        shownAs: string,
        isEdit = false,
    ): Promise<void> {
        const what = name || "That text";
        if (content.size > limit)
            return showNotice(
                `${what} has ${megabytes(content.size)}, and the page takes up to ` +
                    `${megabytes(limit)}. Split it, or use the PC programs.`,
            );
        latest = content;
        const buffer = await content.arrayBuffer().catch(() => undefined);
        if (latest !== content) return;
        if (!buffer) return showNotice(`${what} can't be read. Is it a folder, or has it moved?`);
        clearNotice();
        if (shownAs) box.value = "";
        source.textContent = shownAs;
        onInput({ name, bytes: new Uint8Array(buffer), isEdit });
    }

    function takeFile(file: File | undefined): void {
        if (file) take(file, file.name, file.name);
    }

    function takeTransfer(event: Event, data: DataTransfer | null): void {
        const text = data?.getData("text/plain") ?? "";
        // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
        const file = event.type === "paste" && /[\t\n]/.test(text) ? undefined : data?.files[0];
        if (!file && event.target === box && text.length <= LONGEST_SHOWN) return;
        event.preventDefault();
        if (file && data && data.files.length > 1)
            showNotice(`The page takes one file at a time, and that was ${data.files.length}.`);
        else if (file) takeFile(file);
        else if (text.length > LONGEST_SHOWN)
            take(new Blob([text]), "", "Pasted text, too long to show");
        else if (text) {
            box.value = text;
            take(new Blob([text]), "", "");
        }
    }

    box.addEventListener("input", (event) => {
        const isNew = !!source.textContent || (event as InputEvent).inputType === "insertFromPaste";
        take(new Blob([box.value]), "", "", !isNew);
    });
    chooser.addEventListener("change", () => {
        takeFile(chooser.files?.[0]);
        // So that the same file can be opened again after an edit.
        chooser.value = "";
    });

    const isShown = (): boolean => container.offsetParent !== null;
    addEventListener("dragover", (event) => isShown() && event.preventDefault());
    addEventListener("drop", (event) => isShown() && takeTransfer(event, event.dataTransfer));
    addEventListener("paste", (event) => {
        const { target } = event;
        const inOtherBox =
            target !== box && target instanceof Element && target.matches("input, textarea");
        if (isShown() && !inOtherBox) takeTransfer(event, event.clipboardData);
    });
}
