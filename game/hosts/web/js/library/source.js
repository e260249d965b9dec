/** Brings a game's files into an instance of the module. */
import { Core } from "../core/core.js";
import { JumpwrightError } from "./error.js";
import { Game } from "./game.js";
import { nameIn, pathIn, placeAt, placeInMemory } from "./places.js";

/** @typedef {import("./error.js").Fault} Fault */
/** @typedef {import("./places.js").Place} Place */
/** @typedef {import("./places.js").Platform} Platform */
/** @typedef {import("./index.js").LoadOptions} LoadOptions */
/** @typedef {import("./index.js").Source} PublicSource */

/** The four bytes of a Colour. It stands for an image that is too small to see. */
const grey = 0xff808080;
/** A browser fails the requests past some thousand, and Node runs out of descriptors. */
const readsAtOnce = 32;

/**
 * @param {LoadOptions["wasm"]} wasm
 * @param {Platform} platform
 */
async function loadCore(wasm, platform) {
    if (wasm instanceof Uint8Array) return Core.load(wasm);
    const url = wasm ? platform.locate(wasm) : new URL("../jumpwright.wasm", import.meta.url);
    const reading = await platform.read(url);
    try {
        if ("reason" in reading) throw new Error(reading.reason);
        return await Core.load(/** @type {Uint8Array<ArrayBuffer>} */ (reading.contents));
    } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        throw new JumpwrightError({ file: url.href, line: 0, code: "cannot-read", reason });
    }
}

/**
 * @param {string | URL} file
 * @param {LoadOptions["from"]} from
 * @param {Platform} platform
 * @returns {[Place, name: string]}
 */
function placeOf(file, from, platform) {
    if (from === undefined) {
        const url = platform.locate(file);
        return [placeAt(new URL(".", url), platform), decodeURIComponent(url.pathname.replace(/.*\//, ""))];
    }
    if (typeof file !== "string") throw new TypeError('With "from", the file is a path in that');
    const place =
        typeof from === "string" || from instanceof URL
            ? placeAt(platform.locate(from), platform)
            : placeInMemory(from);
    return [place, file];
}

/**
 * @param {Platform} platform
 * @returns {typeof import("./index.js").load}
 */
export const loaderOn =
    (platform) =>
    async (file, { from, project, wasm } = {}) => {
        const [place, name] = placeOf(file, from, platform);
        const source = new Source(await loadCore(wasm, platform), place);
        await source.open(pathIn(place.root, name), project && pathIn(place.root, project));
        return source;
    };

/** @implements {PublicSource} */
export class Source {
    /** @type {string[]} */
    images = [];
    /** @type {string[]} Those that have a size, as the module numbers them. */
    sheets = [];
    core;
    #place;
    /** @type {Map<string, string>} Each path that has been tried, and why it gave nothing, if so. */
    #tried = new Map();

    /**
     * @param {Core} core
     * @param {Place} place
     */
    constructor(core, place) {
        this.core = core;
        this.#place = place;
        core.host.averageColour = () => grey;
    }

    /**
     * The module cannot wait for a file. So it opens the game with those that it has, and tells which it has missed,
     * until none of these is new.
     * @param {string} path
     * @param {string} [project]
     */
    async open(path, project) {
        const { core } = this;
        for (const needed of project ? [path, project] : [path]) await this.#fetch(needed, true);
        const listed = new Set();
        for (;;) {
            core.put(path);
            core.exports.surveyFiles();
            /** @type {{missed: string[], folders: string[], images: string[]}} */
            const { missed, folders, images } = JSON.parse(core.answer());
            for (const folder of folders.filter((each) => !listed.has(each))) {
                listed.add(folder);
                missed.push(...(await this.#place.list(folder)).filter((each) => each.endsWith(".jwp")));
            }
            const wanted = missed.filter((each) => !this.#tried.has(each));
            this.images = images.map((image) => nameIn(this.#place.root, image));
            if (wanted.length === 0) break;
            while (wanted.length > 0)
                await Promise.all(wanted.splice(0, readsAtOnce).map((each) => this.#fetch(each, false)));
        }
        this.#attempt(() => core.open(path));
    }

    /** @type {PublicSource["setImageSize"]} */
    setImageSize(image, width, height) {
        if (!this.images.includes(image)) throw new RangeError(`"${image}" is not among the images`);
        if (![width, height].every((side) => Number.isInteger(side) && side > 0 && side < 2 ** 31))
            throw new RangeError("An image's width and height are whole numbers above 0");
        if (this.sheets.includes(image)) return;
        this.core.addSheet(pathIn(this.#place.root, image), { width, height });
        this.sheets.push(image);
    }

    start() {
        return new Game(
            this,
            this.#attempt(() => this.core.start()),
        );
    }

    /** @param {Fault} fault As the module has it. */
    errorOf(fault) {
        const reason = (fault.code === "cannot-read" && this.#tried.get(fault.file)) || fault.reason;
        return new JumpwrightError({ ...fault, file: nameIn(this.#place.root, fault.file), reason });
    }

    /**
     * @param {string} path
     * @param {boolean} needed
     */
    async #fetch(path, needed) {
        const reading = await this.#place.read(path);
        this.#tried.set(path, "reason" in reading ? reading.reason : "");
        if ("contents" in reading) this.core.addFile(path, reading.contents);
        else if (needed || !reading.absent)
            throw this.errorOf({ file: path, line: 0, code: reading.code ?? "cannot-read", reason: reading.reason });
    }

    /**
     * Turns the module's refusal into an error with its parts.
     * @template T
     * @param {() => T} work
     */
    #attempt(work) {
        try {
            return work();
        } catch (error) {
            if (error instanceof WebAssembly.RuntimeError) throw error;
            this.core.exports.reportRefusal();
            throw this.errorOf(JSON.parse(this.core.answer()));
        }
    }
}
