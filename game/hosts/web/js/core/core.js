/** Jumpwright's core as a WebAssembly module. Nothing here needs a page. */
import { wasiFor } from "./wasi.js";

/** @typedef {import("./module.js").Exports} Exports */
/** @typedef {import("./module.js").HostCalls} HostCalls */

/** In the order of their bits. */
const buttonNames = /** @type {const} */ (["left", "right", "up", "down", "jump", "fire", "dash"]);

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One instance of the module, which holds one game. */
export class Core {
    /** @type {Partial<HostCalls>} What the module may ask of its host. Any other call does nothing, and gives 0. */
    host = {
        answer: (text) => {
            this.#answer = this.textAt(text);
        },
    };
    /** @type {Exports | undefined} */
    #exports;
    /** @type {DataView | undefined} */
    #memory;
    #answer = "";
    #opened = false;

    /** @param {BufferSource} bytes Those of player.wasm. */
    static async load(bytes) {
        const core = new Core();
        const module = await WebAssembly.compile(bytes);
        const calls = /** @type {Record<string, ((...values: number[]) => unknown) | undefined>} */ (core.host);
        /** @type {(name: string) => (...values: number[]) => unknown} */
        const callOf =
            (name) =>
            (...values) =>
                calls[name]?.(...values);
        const instance = await WebAssembly.instantiate(module, {
            host: Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, callOf(name)])),
            wasi_snapshot_preview1: wasiFor(module, () => core.memory),
        });
        core.#exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
        core.#exports._initialize();
        return core;
    }

    get exports() {
        if (!this.#exports) throw new Error("A Core comes from Core.load()");
        return this.#exports;
    }

    /** Good until the module next runs, since its memory may grow. */
    get memory() {
        const { buffer } = this.exports.memory;
        if (this.#memory?.buffer !== buffer) this.#memory = new DataView(buffer);
        return this.#memory;
    }

    /** @param {number} at The address of a HostText. */
    bytesAt(at) {
        const { memory } = this;
        return new Uint8Array(memory.buffer, memory.getUint32(at, true), memory.getUint32(at + 4, true));
    }

    /** @param {number} at The address of a HostText. */
    textAt(at) {
        return decoder.decode(this.bytesAt(at));
    }

    /**
     * For the module to take, in this order.
     * @param {...(string | Uint8Array)} texts
     */
    put(...texts) {
        for (const text of texts) {
            const bytes = typeof text === "string" ? encoder.encode(text) : text;
            const at = this.exports.putText(bytes.length) >>> 0;
            new Uint8Array(this.memory.buffer).set(bytes, at);
        }
    }

    /** @param {string | null | undefined} text */
    putIfAny(text) {
        if (typeof text === "string") this.put(text);
        return typeof text === "string";
    }

    /**
     * What the export that was just called has answered. Throws that instead, if it has failed.
     * @param {number} succeeded
     */
    answer(succeeded = 1) {
        if (!succeeded) throw new Error(this.#answer);
        return this.#answer;
    }

    /**
     * A level, a project, a prefab or a library of types.
     * @param {string} path From "/".
     * @param {string | Uint8Array} text
     */
    addFile(path, text) {
        this.put(path, text);
        this.exports.addFile();
    }

    /**
     * Gives an image its first frame, or one more. A draw list names sheets by the order in which they were added.
     * @param {string} image Its path from "/".
     * @param {{width: number, height: number, milliseconds?: number}} sheet
     */
    addSheet(image, { width, height, milliseconds = 0 }) {
        this.put(image);
        this.exports.addSheet(width, height, milliseconds);
    }

    /** @param {string} path Of a level or a project that has been added. */
    open(path) {
        this.put(path);
        this.answer(this.exports.open());
        this.#opened = true;
    }

    /**
     * The object that `jumpwright simulate` prints.
     * @param {string} script
     * @returns {import("./module.js").State}
     */
    simulate(script) {
        this.#needGame();
        this.put(script);
        return JSON.parse(this.answer(this.exports.simulate()));
    }

    start() {
        this.#needGame();
        const run = this.exports.startRun();
        this.answer(run);
        return new Run(this, run);
    }

    #needGame() {
        if (!this.#opened) throw new Error("Open a level or a project first");
    }
}

/** A playthrough from the game's start. */
export class Run {
    #core;
    #address;

    /**
     * @param {Core} core
     * @param {number} address
     */
    constructor(core, address) {
        this.#core = core;
        this.#address = address;
    }

    get #live() {
        if (!this.#address) throw new Error("The run has ended");
        return this.#address;
    }

    /** @param {Partial<Record<(typeof buttonNames)[number], boolean>>} held */
    tick(held = {}) {
        const bits = buttonNames.reduce((sum, name, place) => sum | (Number(!!held[name]) << place), 0);
        this.#core.exports.tickRun(this.#live, bits);
    }

    /** @returns {import("./module.js").State} With the events of the last tick. */
    state() {
        return /** @type {import("./module.js").State} */ (this.report("reportRun"));
    }

    /**
     * What that export answers about it.
     * @param {keyof import("./module.js").RunReports} name
     * @param {...string} texts
     * @returns {unknown}
     */
    report(name, ...texts) {
        const address = this.#live;
        this.#core.put(...texts);
        this.#core.exports[name](address);
        return JSON.parse(this.#core.answer());
    }

    /**
     * Back to front, in pixels from the top left.
     * @param {{x: number, y: number, scale: number, width: number, height: number}} view Its centre in the world, its
     *     pixels a metre, and its size in pixels.
     * @returns {import("./module.js").DrawItem[]}
     */
    draw({ x, y, scale, width, height }) {
        if (![x, y, scale, width, height].every(Number.isFinite) || Math.min(scale, width, height) <= 0)
            throw new RangeError("A view needs a centre, and a scale and a size above 0");
        this.#core.exports.drawRun(this.#live, x, y, scale, width, height);
        return JSON.parse(this.#core.answer());
    }

    /** Frees its memory. */
    end() {
        this.#core.exports.endRun(this.#address);
        this.#address = 0;
    }
}
