// The browser's JSON parser, for the file reader. board/formats/files/files.h describes the tokens.

// JavaScript would sort an object's keys that are numbers, so each gets a \0 to keep its place.
const NUMBER_KEY = /([{,]\s*")(?=\d+"\s*:)/g;
const KEPT_IN_PLACE = /^\0(?=\d+$)/;

function list(value: unknown, tokens: string[]): void {
    if (typeof value === "string") {
        tokens.push(`"${value.replaceAll("\0", " ")}`);
    } else if (Array.isArray(value)) {
        tokens.push("[");
        for (const item of value) list(item, tokens);
        tokens.push("]");
    } else if (value && typeof value === "object") {
        tokens.push("{");
        for (const [key, item] of Object.entries(value)) {
            tokens.push(`:${key.replace(KEPT_IN_PLACE, "").replaceAll("\0", " ")}`);
            list(item, tokens);
        }
        tokens.push("]");
    } else {
        tokens.push(`=${value}`);
    }
}

/** Gives no tokens if the text is no JSON. */
export function jsonTokens(text: string): string {
    let value: unknown;
    try {
        value = JSON.parse(text.replace(NUMBER_KEY, "$1\\u0000"));
    } catch {
        return "";
    }
    const tokens: string[] = [];
    list(value, tokens);
    return `${tokens.join("\0")}\0`;
}
