// A new chip for a file's commands, so that they change neither the page's own chip nor a board.
import { Emulator } from "../../chip/emulator";
import { LineReader } from "../../link/lines";

export class CommandChip {
    private readonly lines = new LineReader();
    private onReply: (reply: string) => void = () => {};

    private constructor(private readonly emulator: Emulator) {
        emulator.onBytes = (bytes) => {
            for (const line of this.lines.take(bytes))
                if (line.kind === "reply") this.onReply(line.whole);
        };
    }

    static async start(first: string): Promise<CommandChip> {
        const chip = new CommandChip(await Emulator.start());
        await chip.ask(`first ${first}`);
        return chip;
    }

    /** Takes a board or a command, each of which gets exactly one reply. */
    ask(line: string): Promise<string> {
        this.emulator.write(new TextEncoder().encode(`${line}\n`));
        return new Promise((resolve) => {
            this.onReply = resolve;
        });
    }

    close(): Promise<void> {
        return this.emulator.close();
    }
}
