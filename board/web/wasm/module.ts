// The project's C as WebAssembly, and how values cross to it and back. glue.h is the other side.
import base64 from "referee.wasm";
import { fromBase64 } from "../parts/base64";
import { jsonTokens } from "./json";

/**
 * C gets a string as a `const char *`, and bytes as a pointer and a size. They last for that call
 * only, unless it allocates memory: then they last as long as that does.
 */
type Argument = number | boolean | string | Uint8Array;

interface Exports {
    memory: WebAssembly.Memory;
    /** Where the memory that C knows nothing of begins. */
    __heap_base: WebAssembly.Global;
}

const PAGE_BYTES = 1 << 16;
const ALIGNMENT = 16;

const encoder = new TextEncoder();
// A byte-order mark that C writes is part of its text.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let compiled: Promise<WebAssembly.Module> | undefined;

/** A running copy of the module, with memory of its own. */
class Instance {
    private exports!: Exports;
    private output = new Uint8Array(PAGE_BYTES);
    private written = 0;
    /** Where the memory that has not been handed out begins. */
    private free = 0;

    async start(): Promise<this> {
        compiled ??= WebAssembly.compile(fromBase64(base64));
        const env = {
            glue_write: this.write.bind(this),
            glue_allocate: this.allocate.bind(this),
            glue_parse_json: this.parseJson.bind(this),
        };
        const { exports } = await WebAssembly.instantiate(await compiled, { env });
        this.exports = exports as unknown as Exports;
        this.freeAll();
        for (const [name, call] of Object.entries(exports))
            if (typeof call === "function")
                Object.assign(this, { [name]: (...given: Argument[]) => this.call(call, given) });
        return this;
    }

    /** Takes back all that C has got from `glue_allocate`. */
    freeAll(): void {
        this.free = this.exports.__heap_base.value;
    }

    /** What C has written with `glue_write` since the last take. */
    takeBytes(): Uint8Array<ArrayBuffer> {
        const bytes = this.output.slice(0, this.written);
        this.written = 0;
        return bytes;
    }

    takeText(): string {
        return decoder.decode(this.takeBytes());
    }

    /** A window on C's memory, which is good until the next call. */
    bytesAt(pointer: number, size?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.exports.memory.buffer, pointer, size);
    }

    stringAt(pointer: number): string {
        const rest = this.bytesAt(pointer);
        return decoder.decode(rest.subarray(0, rest.indexOf(0)));
    }

    private write(pointer: number, size: number): void {
        if (this.written + size > this.output.length) {
            const larger = new Uint8Array(2 * (this.written + size));
            larger.set(this.output);
            this.output = larger;
        }
        this.output.set(this.bytesAt(pointer, size), this.written);
        this.written += size;
    }

    /** Throws a RangeError if the browser has no more. */
    private allocate(size: number): number {
        const { memory } = this.exports;
        const pointer = Math.ceil(this.free / ALIGNMENT) * ALIGNMENT;
        const unused = memory.buffer.byteLength;
        this.free = pointer + size;
        // New pages are zero already, and cost nothing until they are touched.
        this.bytesAt(0).fill(0, pointer, this.free);
        if (this.free > unused) memory.grow(Math.ceil((this.free - unused) / PAGE_BYTES));
        return pointer;
    }

    private copyIn(bytes: Uint8Array): number {
        const pointer = this.allocate(bytes.length);
        this.bytesAt(pointer).set(bytes);
        return pointer;
    }

    private parseJson(text: number, size: number, tokensSize: number): number {
        const tokens = encoder.encode(jsonTokens(decoder.decode(this.bytesAt(text, size))));
        new DataView(this.exports.memory.buffer).setUint32(tokensSize, tokens.length, true);
        return this.copyIn(tokens);
    }

    private call(exported: CallableFunction, given: Argument[]): unknown {
        const before = this.free;
        const numbers = given.flatMap((value) => {
            if (typeof value === "string") return this.copyIn(encoder.encode(`${value}\0`));
            return typeof value === "object" ? [this.copyIn(value), value.length] : Number(value);
        });
        const after = this.free;
        const result = exported(...numbers);
        if (this.free === after) this.free = before;
        return result;
    }
}

/** `Calls` declares the exported functions that the caller uses. */
export type Loaded<Calls> = Instance & Calls;

export async function load<Calls>(): Promise<Loaded<Calls>> {
    return (await new Instance().start()) as Loaded<Calls>;
}
