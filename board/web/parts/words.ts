// Numbers, states and cells in a sentence.

/** "1 board", "19,683 boards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
    return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** The C code leaves the capital and the full stop to whoever shows its words. */
export function sentence(words: string): string {
    return `${words.replace(/^./, (letter) => letter.toUpperCase())}.`;
}

/** `o-moved-after-x-won` reads "O moved after X won". */
export function inWords(state: string): string {
    return state.replaceAll("-", " ").replace(/^.|\b[xo]\b/g, (letter) => letter.toUpperCase());
}

/** "cell 5", "cells 5 and 6". */
export function cellNames(cells: number[]): string {
    const list = new Intl.ListFormat("en-GB").format(cells.map(String));
    return `${cells.length > 1 ? "cells" : "cell"} ${list}`;
}
