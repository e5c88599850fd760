// Takes the screenshots in docs/images, and prints the handouts to PDF.
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { Classroom, launch, PHONE, PROJECTOR } from "./classroom";
import { eventually } from "./eventually";

async function projector(browser: Browser): Promise<void> {
    const room = new Classroom(await browser.newPage(PROJECTOR));
    await room.open("#board=XXXOO---O");
    await room.marks([1, 2, 3]);
    await eventually(() => room.cells("green"), [4, 5, 9]);
    await room.page.screenshot({ path: "docs/images/page.png" });

    await room.press("Census");
    await room.shows("#counts b", /958/);
    await room.page.screenshot({ path: "docs/images/page-census.png" });
}

async function phone(browser: Browser): Promise<void> {
    const room = new Classroom(await browser.newPage({ ...PHONE, deviceScaleFactor: 2 }));
    await room.open("#quiz=42");
    await room.shows("#score", /^Question 1/);
    await room.page.screenshot({ path: "docs/images/page-phone.png" });
}

async function handouts(browser: Browser): Promise<void> {
    const page = await browser.newPage();
    for (const name of ["worksheet", "button-card"]) {
        await page.goto(pathToFileURL(`docs/handouts/${name}.html`).href);
        await page.pdf({ path: `docs/handouts/${name}.pdf`, format: "A4" });
    }
}

launch().then(async (browser) => {
    try {
        for (const take of [projector, phone, handouts]) await take(browser);
    } finally {
        await browser.close();
    }
});
