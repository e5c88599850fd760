// The uploader against both real bootloaders, in avr8js and in simulated time.
import assert from "node:assert/strict";
import { it } from "node:test";
import { setImmediate as promisesSettled } from "node:timers/promises";
import hex from "referee.hex";
import { UsbPort } from "../../../board/web/link/usb_port";
import { ERASED, readIntelHex } from "../../../board/web/views/setup/intel_hex";
import { PAGE_BYTES } from "../../../board/web/views/setup/stk500";
import {
    BOOTLOADERS,
    type Bootloader,
    type Progress,
    upload,
} from "../../../board/web/views/setup/upload";
import { withoutBrowser } from "../harness/browser";
import { SimulatedTime, SLICE_MS } from "../real/simulated_time";
import { Arduino, type Model } from "./arduino";

const REFEREE = readIntelHex(hex);
/** For the cases that need many uploads. Its last page is not full. */
const SHORT = REFEREE.subarray(0, 3.5 * PAGE_BYTES);
/** It differs from the referee in every page, and is longer. */
const OTHER_PROGRAM = Uint8Array.from({ length: 30000 }, (_, i) => (i % 2 ? 0xe0 : i % 251));
const SETTINGS = Uint8Array.from({ length: 1024 }, (_, i) => (i * 7) % 256);

/** Pages between two pulls of the cable in the real image. With 1 the test takes minutes. */
const PULL_EVERY = Number(process.env.PULL_EVERY ?? 79);

const BOARDS = [
    { model: "uno", bootloader: BOOTLOADERS[0] },
    { model: "old Nano", bootloader: BOOTLOADERS[1] },
] as const;

function usedBoard(model: Model): Arduino {
    const board = new Arduino(
        model,
        OTHER_PROGRAM.subarray(0, model === "diecimila" ? 999 : 30000),
    );
    board.eeprom.set(SETTINGS);
    board.hasty = true;
    return board;
}

async function simulate<Result>(board: Arduino, work: () => Promise<Result>): Promise<Result> {
    const time = new SimulatedTime();
    let done = false;
    const result = work().finally(() => {
        done = true;
    });
    result.catch(() => {});
    for (await promisesSettled(); !done && time.now < 120_000; await promisesSettled()) {
        board.run(SLICE_MS);
        time.passSlice();
    }
    time.end();
    assert(done, "It never ends.");
    return result;
}

function uploadTo(
    board: Arduino,
    image: Uint8Array,
    report: (progress: Progress) => void,
    likely?: Bootloader,
): Promise<Bootloader> {
    const port = new UsbPort(board.port);
    return upload(port, image, report, likely).finally(() => port.close());
}

function install(board: Arduino, image = SHORT, report: (progress: Progress) => void = () => {}) {
    return simulate(board, () => uploadTo(board, image, report));
}

async function assertInstalls(board: Arduino, image = SHORT): Promise<void> {
    const bootloader = board.flash.slice(board.bootStart);
    await install(board, image, ({ stage }) => {
        if (stage !== "finding") assertNoMixture(board, image);
    });
    assert.deepEqual(board.flash.subarray(0, image.length), image);
    assert.deepEqual(board.flash.subarray(board.bootStart), bootloader);
    assert.deepEqual(board.eeprom, SETTINGS);
    assert.equal(board.writable, null, "The port was left open.");
}

async function assertRefuses(board: Arduino, message: RegExp): Promise<void> {
    const before = board.flash.slice();
    await assert.rejects(install(board), { message });
    assert.deepEqual(board.flash, before);
    assert.equal(board.writable, null, "The port was left open.");
}

/** After a failure the chip must run the old program, the new one, or a jump to itself. */
function assertNoMixture(board: Arduino, image: Uint8Array): void {
    const holds = (bytes: Uint8Array): boolean =>
        Buffer.from(bytes).equals(board.flash.subarray(0, bytes.length));
    assert(holds(Uint8Array.of(0xff, 0xcf)) || holds(OTHER_PROGRAM) || holds(image));
}

/** What the board says in the three seconds after a reset. */
async function greeting(board: Arduino): Promise<string> {
    let text = "";
    board.onReceive = (bytes) => {
        text += String.fromCharCode(...bytes);
        return bytes;
    };
    await board.open({ baudRate: 115200 });
    for (let ms = 0; ms < 3000; ms += 10) board.run(10);
    return text;
}

type Fault = (board: Arduino, bytes: Uint8Array) => Uint8Array;

/** Lets the fault strike at each packet in turn, in one direction, until an upload outruns it. */
async function atEachPacket(model: Model, way: "onSend" | "onReceive", fault: Fault) {
    const failures: string[] = [];
    for (let target = 0; ; target++) {
        const board = usedBoard(model);
        let packet = 0;
        board[way] = (bytes) => (packet++ === target ? fault(board, bytes) : bytes);
        const failure = await install(board).then(
            () => assert.deepEqual(board.flash.subarray(0, SHORT.length), SHORT),
            (trouble: Error) => trouble.message,
        );
        if (packet <= target) return failures;
        if (failure) failures.push(failure);
        // Optiboot erases a page as soon as its command starts, and page 0 is no exception.
        if (fault !== dropByte || board.flash[1] !== ERASED) assertNoMixture(board, SHORT);
        board.plugIn();
        await assertInstalls(board);
    }
}

const pullCable: Fault = (board, bytes) => {
    board.unplug();
    return bytes;
};
const dropByte: Fault = (_, bytes) => bytes.filter((_, i) => i !== bytes.length >> 1);
const flipBit: Fault = (_, bytes) =>
    bytes.map((byte, i) => (i === bytes.length >> 1 ? byte ^ 0x04 : byte));

withoutBrowser("uploading", () => {
    for (const { model, bootloader } of BOARDS) {
        it(`finds the bootloader of a blank ${model}, which is then a referee`, async () => {
            const board = new Arduino(model);
            const reports: Progress[] = [];
            const found = await install(board, REFEREE, (progress) => reports.push(progress));
            assert.equal(found, bootloader);
            assert.match(await greeting(board), /^! ready name=referee /);

            const shares = reports.map(({ share }) => share);
            assert.deepEqual(
                shares,
                [...shares].sort((a, b) => a - b),
            );
            assert.equal(shares.at(-1), 1);
            for (const stage of ["writing", "reading"]) {
                const pages = reports.filter((report) => report.stage === stage).length;
                assert.equal(pages, Math.ceil(REFEREE.length / PAGE_BYTES));
            }
        });

        it(`finds the ${model} although the last board was of the other kind`, async () => {
            const board = new Arduino(model, REFEREE);
            const other = BOOTLOADERS.find((one) => one !== bootloader);
            const tried = new Set<unknown>();
            await simulate(board, () =>
                uploadTo(board, SHORT, (progress) => tried.add(progress.bootloader), other),
            );
            assert.deepEqual([...tried], [other, bootloader]);
        });

        it(`survives the ${model}'s cable pulled at any command or reply`, async () => {
            for (const way of ["onSend", "onReceive"] as const) {
                const failures = await atEachPacket(model, way, pullCable);
                assert(failures.length > 20);
                for (const failure of failures) assert.match(failure, /unplugged/);
            }
        });

        it(`never calls a damaged upload to the ${model} good`, async () => {
            for (const way of ["onSend", "onReceive"] as const)
                for (const fault of [dropByte, flipBit]) {
                    const failures = await atEachPacket(model, way, fault);
                    assert(failures.length > 10);
                    for (const failure of failures) assert.match(failure, /Try again|signature/);
                }
        });

        it(`finds a worn byte in any page of the ${model}`, async () => {
            for (const wornByte of [2, PAGE_BYTES, 3 * PAGE_BYTES - 1, SHORT.length - 1]) {
                const board = Object.assign(usedBoard(model), { wornByte });
                await assert.rejects(install(board), { message: /read back differs/ });
                assertNoMixture(board, SHORT);
                await assertInstalls(Object.assign(board, { wornByte: undefined }));
            }
        });

        it(`survives the ${model}'s cable pulled in the real image`, async () => {
            const reports = 2 * Math.ceil(REFEREE.length / PAGE_BYTES);
            for (let target = 0; target < reports; target += PULL_EVERY) {
                const board = usedBoard(model);
                let report = 0;
                const cut = install(board, REFEREE, ({ stage }) => {
                    if (stage !== "finding" && report++ === target) board.unplug();
                });
                await assert.rejects(cut, { message: /unplugged/ });
                assertNoMixture(board, REFEREE);
                board.plugIn();
                await assertInstalls(board, REFEREE);
            }
        });
    }

    it("installs on a clone with an ATmega328PB or a plain ATmega328", async () => {
        await assertInstalls(usedBoard("328PB clone"));
        await assertInstalls(usedBoard("328 clone"));
    });

    it("names an LGT8F328P by its bootloader, or else before the second page", async () => {
        await assertRefuses(usedBoard("LGT8F clone"), /LGT8F328P.*Nothing was changed/);
        const board = Object.assign(usedBoard("old Nano"), { erasesOnce: true });
        const rest = board.flash.slice(PAGE_BYTES);
        await assert.rejects(install(board), { message: /LGT8F328P.*program is gone/ });
        assert.deepEqual(board.flash.subarray(PAGE_BYTES), rest);
    });

    it("names a wrong chip, and leaves it alone", () =>
        assertRefuses(usedBoard("diecimila"), /an ATmega168 \(signature 1E 94 06\)/));

    it("tells a busy port from one that never opens, and can use either later", async () => {
        const board = usedBoard("uno");
        await assertRefuses(Object.assign(board, { opening: "busy" }), /busy/);
        await assertRefuses(Object.assign(board, { opening: "never" }), /didn't open/);
        await assertInstalls(Object.assign(board, { opening: "fine" }));
    });

    it("needs the reset button on a board that DTR doesn't reset", async () => {
        const board = new Arduino("uno", REFEREE);
        board.autoReset = false;
        await assertRefuses(board, /No bootloader answered.*reset button/);
        const found = await simulate(board, () => {
            setTimeout(() => board.pressReset(), 300);
            return uploadTo(board, SHORT, () => {});
        });
        assert.equal(found.name, "Optiboot");
    });
});
