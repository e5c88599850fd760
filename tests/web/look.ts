// Pictures a view's scenes, or one address, on each screen, for whoever is working on a view.
import { setTimeout } from "node:timers/promises";
import { closeBrowser, inTab } from "./harness/browser";
import { SCREENS, TOURS, type Tour } from "./screens/scenes";

// Some views are still asking the chip when the page has loaded.
const SETTLING_MS = 2000;

/** `at` is an address such as `#quiz=42`, or a view's name. With neither, it takes every view. */
function toursOf(at: string): [string, Tour][] {
    if (!at.startsWith("#")) return Object.entries(TOURS).filter(([view]) => !at || view === at);
    const open: Tour = async (room, look) => {
        await room.open(at);
        await setTimeout(SETTLING_MS);
        await look("opened");
    };
    return [["address", open]];
}

async function look(folder?: string, at = ""): Promise<void> {
    for (const [name, screen] of Object.entries(SCREENS))
        for (const [view, tour] of toursOf(at))
            await inTab(screen, (room) =>
                tour(room, async (scene) => {
                    const path = `${folder}/${name}-${view}-${scene}.png`.replaceAll(" ", "-");
                    await room.picture(path, true);
                    console.log(path);
                }),
            );
}

look(...process.argv.slice(2)).finally(closeBrowser);
