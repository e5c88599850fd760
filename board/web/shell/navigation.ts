// Shows the view that the address names. The first view takes every address that names no other.
import { element, make } from "../parts/dom";
import { clearNotice } from "../parts/notice";
import type { Device } from "./device";
import { keepingPlace } from "./place";
import { Shelf } from "./shelf";
import type { Hooks, Page, View } from "./view";

function hashOf(name: string, value = ""): string {
    return `#${name}${value && `=${encodeURIComponent(value)}`}`;
}

/** `?board=…` is read as `#board=…` is. Other parameters, such as a mail program adds, are skipped. */
function readAddress(views: View[]): { name: string; value: string } {
    const names = views.flatMap(({ name, otherNames = [] }) => [name, ...otherNames]);
    const inHash = [...new URLSearchParams(location.hash.slice(1))];
    const given = inHash.length ? inHash : [...new URLSearchParams(location.search)];
    const [name = "", value = ""] = given.find(([key]) => names.includes(key)) ?? inHash[0] ?? [];
    return { name, value };
}

function replaceAddress(hash: string): void {
    const url = Object.assign(new URL(location.href), { search: "", hash });
    if (url.href !== location.href) history.replaceState(history.state, "", url);
}

function setMenu(open: boolean): void {
    element("#menu").ariaExpanded = `${open}`;
}

export function startViews(views: View[], device: Device): void {
    const suffix = document.title;
    const shelf = new Shelf(device);
    let shown: (typeof all)[number] | undefined;

    const all = views.map((view) => {
        const root = make("div", { id: `${view.name}-view`, className: "view", hidden: true });
        root.innerHTML = view.html;
        const link = make("a", { href: hashOf(view.name) }, view.title);
        element("main").append(root);
        element("nav").append(link);
        return { view, root, link, hooks: {} as Hooks };
    });

    function follow(): void {
        const { name, value } = readAddress(views);
        const next = all.find(({ view }) => view.name === name) ?? all[0];
        const before = shown;
        if (!next) return;
        clearNotice();
        shown = next;
        if (next !== before) {
            before?.hooks.hide?.();
            for (const { root, link } of all) {
                root.hidden = root !== next.root;
                link.ariaCurrent = root.hidden ? null : "page";
            }
            document.title = next === all[0] ? suffix : `${next.view.title} - ${suffix}`;
            if (before) enter(next.root);
        }
        next.hooks.show?.(value, name);
    }

    for (const entry of all) {
        const page: Page = {
            device,
            shelf,
            go: (name, value) => location.assign(hashOf(name, value)),
            setAddress(value, name = entry.view.name) {
                if (shown === entry) replaceAddress(name && hashOf(name, value));
            },
            openBoard: (board) => page.go("board", board.replaceAll(".", "-")),
        };
        entry.hooks = entry.view.start(page);
    }

    element("#menu").onclick = () => setMenu(element("#menu").ariaExpanded !== "true");
    element("nav").onclick = () => setMenu(false);
    addEventListener("hashchange", () => keepingPlace(follow));
    keepingPlace(follow);
}

/** The keyboard and screen readers go on from the new view's heading. */
function enter(root: HTMLElement): void {
    const heading = root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
}
