// The Census view. The figures are those that are published for the game.
import assert from "node:assert/strict";
import { inBrowser } from "../harness/browser";
import { PHONE, PROJECTOR } from "../harness/classroom";

const column = (n: number): string => `#census-chart tbody tr > :nth-child(${n})`;

inBrowser("census", (test) => {
    test(
        "opens from the board, and charts each move to scale",
        async (room) => {
            await room.open();
            await room.click("#count");
            await room.isAt("#census");
            await room.shows("#counts b", "19,683 5,478 958");
            await room.shows("#census-detail", /626 .* 316, and 16 .* 255,168 different games/);
            await room.shows(column(2), "1 9 72 252 756 1,260 1,520 1,140 390 78");
            await room.shows(column(3), "1 3 12 38 108 174 204 153 57 15");
            await room.shows(column(4), "0 0 0 0 0 1,440 5,328 47,952 72,576 127,872");
            const widths = await room.all("#census-chart .games", (bars) =>
                bars.map((bar) => bar.getBoundingClientRect().width),
            );
            const tenths = widths.map((width) => Math.round((10 * width) / Math.max(...widths)));
            assert.deepEqual(tenths, [0, 0, 0, 0, 0, 0, 0, 4, 6, 10]);
            assert.deepEqual(await room.overflow(), { across: 0, down: 0 });
        },
        PROJECTOR,
    );

    test(
        "has its own address, and fits a phone",
        async (room) => {
            await room.open("#census");
            await room.shows("#counts b", /958/);
            await room.shows(column(4), /127,872/);
            await room.assertFitsAcross();
            await room.assertAccessible();
        },
        PHONE,
    );
});
