// What a view is, and what it gets. views/list.ts names them all.
import type { Device } from "./device";
import type { Shelf } from "./shelf";

export interface View {
    /** Its address is `#name` or `#name=value`, and its element is `#name-view`. */
    name: string;
    /** Further names in the address that lead here. */
    otherNames?: string[];
    /** In the navigation and the tab. */
    title: string;
    /** Starts with the view's `h1`. */
    html: string;
    /** Runs once, as the page loads, with `html` in the document. */
    start(page: Page): Hooks;
}

export interface Hooks {
    /** The view has come on the screen, or its value in the address has changed. */
    show?(value: string, name: string): void;
    hide?(): void;
}

export interface Page {
    device: Device;
    shelf: Shelf;
    /** Opens an address, so that Back returns. */
    go(name: string, value?: string): void;
    /** Rewrites the view's own address, while it is shown. */
    setAddress(value: string, name?: string): void;
    /** Shows nine of X, O and `.` on the large board. */
    openBoard(board: string): void;
}

/** For a view that loads its C when it is first shown, by when the address may have moved on. */
export function lazyHooks(load: () => Promise<{ show(value: string): void }>): Hooks {
    let loading: ReturnType<typeof load> | undefined;
    let shown: string | undefined;
    return {
        async show(value) {
            shown = value;
            loading ??= load();
            const ready = await loading;
            if (shown === value) ready.show(value);
        },
        hide() {
            shown = undefined;
        },
    };
}
