// A chip for the tests of an answer key to ask.
import { after, before } from "node:test";
import { spareReferee } from "../../../board/web/chip/emulator";
import type { Fields } from "../../../board/web/link/lines";
import type { Referee } from "../../../board/web/link/referee";
import { withoutBrowser } from "../harness/browser";
import { releaseClock, stopClock } from "../harness/clocks";

export let referee: Referee;
export const ask = (command: string): Promise<Fields> => referee.ask(command);

export function key(title: string, declare: () => void): void {
    withoutBrowser(`the key of lesson ${title}`, () => {
        before(async () => {
            // The chip would stir the length of a pause into its chances.
            stopClock();
            referee = await spareReferee();
        });
        after(() => {
            releaseClock();
            return referee.link.close();
        });
        declare();
    });
}
