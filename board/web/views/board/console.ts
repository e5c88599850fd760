// The console on the screen, as two of the browser's own text boxes. A line is edited here and
// reaches the chip only when it is entered, so the page can use the serial line meanwhile.
import { Conversation } from "../../link/conversation";
import { PROMPT } from "../../link/lines";
import { element, onClick, setEnabled, setText } from "../../parts/dom";
import { attempt } from "../../parts/notice";
import { copy } from "../../parts/transfer";
import { counted } from "../../parts/words";
import type { Device } from "../../shell/device";

// All boards as grids have 78,733 lines.
const LONGEST_PASTE = 100_000;
const TOO_LONG = `# Not sent: the console takes ${counted(LONGEST_PASTE, "line")} at a time. Use Judge a file.`;

// A text box is slow to change, so lines are added in batches, and more rarely as it fills.
const BATCH_MS = 20;
const CHARACTERS_PER_MS = 500;

// A screen reader is told this many lines of a batch.
const SPOKEN_LINES = 12;

function printer(log: HTMLTextAreaElement): (line: string) => void {
    const batch: string[] = [];

    function flush(): void {
        const { scrollTop, scrollHeight, clientHeight, textLength } = log;
        // It follows the output unless the person has scrolled back, and enters nothing new.
        const follows =
            scrollHeight - scrollTop < 1.2 * clientHeight ||
            batch.some((line) => line.startsWith(PROMPT));
        setText("#spoken", batch.slice(-SPOKEN_LINES).join(" "));
        log.setRangeText(`\n${batch.splice(0).join("\n")}`, textLength, textLength);
        log.scrollTop = follows ? log.scrollHeight : scrollTop;
    }

    return (line) => {
        if (batch.push(line) === 1)
            setTimeout(flush, BATCH_MS + log.textLength / CHARACTERS_PER_MS);
    };
}

/** Lets the up and down arrows go through earlier lines, and returns the way to add one. */
function keepHistory(box: HTMLTextAreaElement): (line: string) => void {
    const lines: string[] = [];
    let at = 0;
    let draft = "";
    box.addEventListener("keydown", (event) => {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!step || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        if (at === lines.length) draft = box.value;
        at = Math.max(0, Math.min(lines.length, at + step));
        box.value = lines[at] ?? draft;
    });
    return (line) => {
        if (line) lines.push(line);
        at = lines.length;
    };
}

export function startConsole(device: Device): void {
    const box = element<HTMLTextAreaElement>("#typed");
    const print = printer(element("#log"));
    const remember = keepHistory(box);
    let conversation = new Conversation(device.referee.link, print);
    let running = 0;

    function enter(text: string): void {
        const lines = text.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/);
        const pasted = lines.length > 1;
        box.value = "";
        print(PROMPT + (pasted ? `(${counted(lines.length, "pasted line")})` : lines[0]));
        remember(pasted ? "" : (lines[0] ?? ""));
        if (lines.length > LONGEST_PASTE) return void print(TOO_LONG);
        const count = (change: number): void => {
            running += change;
            setEnabled("#stop", running > 0);
            setEnabled("#copy-answers", !running && conversation.answers.length > 0);
        };
        count(1);
        attempt(conversation.say(lines).finally(() => count(-1)));
    }

    box.addEventListener("beforeinput", (event) => {
        if (!["insertLineBreak", "insertParagraph"].includes(event.inputType)) return;
        event.preventDefault();
        enter(box.value);
    });
    // Whole lines go at once, as at a terminal, and without the delay of being laid out in the box.
    box.addEventListener("paste", (event) => {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        if (!/[\r\n]/.test(text)) return;
        event.preventDefault();
        enter(box.value.slice(0, box.selectionStart) + text + box.value.slice(box.selectionEnd));
    });
    // So do lines that were dropped, or that a phone's keyboard put there.
    box.addEventListener("input", () => box.value.includes("\n") && enter(box.value));

    const cancel = (): unknown => attempt(conversation.cancel());
    onClick("#copy-answers", (button) => copy(`${conversation.answers.join("\n")}\n`, button));
    onClick("#stop", cancel);
    box.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
    // Ctrl-C with nothing to copy, in any keyboard layout.
    box.addEventListener("copy", ({ defaultPrevented }) => {
        if (defaultPrevented || box.selectionStart !== box.selectionEnd) return;
        print(`${PROMPT}${box.value}^C`);
        box.value = "";
        cancel();
    });

    const fold = element<HTMLDetailsElement>("#console");
    fold.addEventListener("toggle", () => fold.open && box.focus());
    device.on("change", () => {
        const { answers } = conversation;
        conversation = Object.assign(new Conversation(device.referee.link, print), { answers });
    });
}
