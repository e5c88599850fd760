// What the page keeps in the browser. docs/page.md lists the items. Every later release reads them.

const FORMAT = 1;

export interface Stored<Value> {
    /** Gives nothing if there is none, or it is damaged, or the browser keeps nothing. */
    load(): Value | undefined;
    /** Returns whether the browser took it. */
    save(value: Value): boolean;
    /** Hears of each value that another tab saves. */
    watch(listener: (value: Value) => void): void;
}

/** Storage can be forbidden, full or damaged. The page then works on, and forgets at a reload. */
function ifPossible<Result>(work: () => Result): Result | undefined {
    try {
        return work();
    } catch {
        return undefined;
    }
}

/**
 * The format is part of the key, so that a later one and this one never spoil each other.
 * With `perTab`, a tab that is reloaded gets its own value back, and a new tab the latest,
 * unless the value is not `inherited`.
 */
export function stored<Value>(
    name: string,
    isValid: (value: unknown) => boolean,
    { perTab = false, inherited = true } = {},
): Stored<Value> {
    const key = `referee.${FORMAT}.${name}`;
    const places = [
        ...(perTab ? [() => sessionStorage] : []),
        ...(inherited ? [() => localStorage] : []),
    ];
    const read = (place: Storage): Value | undefined => {
        const value: unknown = JSON.parse(place.getItem(key) ?? "");
        return isValid(value) ? (value as Value) : undefined;
    };
    const write = (place: Storage, value: Value): boolean => {
        place.setItem(key, JSON.stringify(value));
        return true;
    };
    const load = (): Value | undefined => {
        const value = places
            .map((place) => ifPossible(() => read(place())))
            .find((found) => found !== undefined);
        // What a new tab has taken over is its own from then on.
        if (perTab && value !== undefined) ifPossible(() => write(sessionStorage, value));
        return value;
    };
    return {
        load,
        save: (value) =>
            places.map((place) => ifPossible(() => write(place(), value))).some(Boolean),
        watch(listener) {
            addEventListener("storage", (event) => {
                const value = event.key === key ? load() : undefined;
                if (value !== undefined) listener(value);
            });
        },
    };
}
