// Takes the screenshots in docs/images.
import { closeBrowser, inTab } from "./harness/browser";
import { type Classroom, PHONE, PROJECTOR } from "./harness/classroom";
import { eventually } from "./harness/eventually";

async function projector(room: Classroom): Promise<void> {
    await room.open("#board=XXXOO---O");
    await room.marks([1, 2, 3]);
    await eventually(() => room.cells("green"), [4, 5, 9]);
    await room.picture("docs/images/page.png");

    await room.press("A", "Best", "Label every cell");
    await room.has('.cell[data-label="Draw"]');
    await room.picture("docs/images/page-best.png");
}

async function phone(room: Classroom): Promise<void> {
    await room.open("#quiz=42");
    await room.press("In play");
    await room.shows(".lamp.lit", "In play");
    await room.picture("docs/images/page-phone.png", true);
}

inTab(PROJECTOR, projector)
    .then(() => inTab({ ...PHONE, deviceScaleFactor: 2 }, phone))
    .finally(closeBrowser);
