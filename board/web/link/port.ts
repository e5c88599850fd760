// A serial line to a referee, emulated or real, and the trouble that it can give.

export const BAUD_RATE = 115200;

export interface Port {
    onBytes: (bytes: Uint8Array) => void;
    /** The cable is gone. */
    onLost: () => void;
    write(bytes: Uint8Array): void;
    close(): Promise<void>;
}

export function pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A failure whose message is written for the person at the page: the cause, then the cure. */
export class Trouble extends Error {}

/** The firmware is older than the page, or was built without the feature. */
export class Lacking extends Trouble {
    constructor() {
        super("This board's firmware can't do that. Install this page's with “Set up a board”.");
    }
}

/** Any other `error` reply, in the chip's own words. */
export class Refusal extends Trouble {
    constructor(reply: string) {
        super(reply.split(" ").slice(2).join(" "));
    }
}
