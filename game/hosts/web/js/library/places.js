/** Where files come from. The module knows each by a path from "/". */

/**
 * A file's contents, or why there are none. It is `absent` if a game may do without it, as without a prefab's file.
 * @typedef {{contents: string | Uint8Array} | {reason: string, code?: string, absent: boolean}} Reading
 */
/**
 * @typedef {object} Platform
 * @property {(place: string | URL) => URL} locate
 * @property {(url: URL) => Promise<Reading>} read
 * @property {(folder: URL) => Promise<string[]>} list The names in it, if they can be had.
 */
/**
 * @typedef {object} Place
 * @property {string} root The folder that the user's paths start from.
 * @property {(path: string) => Promise<Reading>} read
 * @property {(folder: string) => Promise<string[]>} list The paths in it, if they can be had.
 */

/** As limits::fileBytes. */
export const mostBytes = 256 << 20;
/** @type {Reading} */
export const tooLarge = { reason: "the file is larger than 256 MiB", code: "too-large", absent: false };
/** @type {Reading} */
const noSuchFile = { reason: "there is no such file", absent: true };

/** Keeps a server's paths apart from "/jumpwright", which the module takes for the editor's own files. */
const top = "/files";

/** @param {string} path */
const stepsOf = (path) => path.split("/").filter((step) => step !== "" && step !== ".");

/**
 * @param {string} folder
 * @param {string} path From there.
 */
export function pathIn(folder, path) {
    const steps = stepsOf(folder);
    for (const step of stepsOf(path.replaceAll("\\", "/"))) {
        if (step === "..") steps.pop();
        else steps.push(step);
    }
    return `/${steps.join("/")}`;
}

/**
 * The reverse of pathIn().
 * @param {string} folder
 * @param {string} path
 */
export function nameIn(folder, path) {
    const [from, to] = [stepsOf(folder), stepsOf(path)];
    let shared = 0;
    while (shared < from.length && from[shared] === to[shared]) ++shared;
    return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/**
 * @param {import("./index.js").Files} files
 * @returns {Place}
 */
export function placeInMemory(files) {
    /** @type {[string, string | Uint8Array][]} */
    const named = files instanceof Map ? [...files] : Object.entries(files);
    const byPath = new Map(named.map(([name, contents]) => [pathIn(top, name), contents]));
    return {
        root: top,
        async read(path) {
            const contents = byPath.get(path);
            if (contents === undefined) return noSuchFile;
            if (typeof contents === "string" || contents instanceof Uint8Array) return { contents };
            return { reason: "a file must be a string or a Uint8Array", absent: false };
        },
        list: async (folder) => [...byPath.keys()].filter((path) => pathIn(path, "..") === folder),
    };
}

/**
 * No path leads to another host.
 * @param {URL} folder
 * @param {Platform} platform
 * @returns {Place}
 */
export function placeAt(folder, platform) {
    const prefix = folder.protocol === "file:" ? "" : top;
    /** @param {string} path */
    const urlOf = (path) =>
        `${path}/`.startsWith(`${prefix}/`)
            ? new URL(`/${stepsOf(path.slice(prefix.length)).map(encodeURIComponent).join("/")}`, folder)
            : null;
    return {
        root: pathIn(prefix, decodeURIComponent(folder.pathname)),
        async read(path) {
            const url = urlOf(path);
            return url ? platform.read(url) : noSuchFile;
        },
        async list(path) {
            const url = urlOf(path);
            return url ? (await platform.list(url)).map((name) => pathIn(path, name)) : [];
        },
    };
}

/**
 * @param {URL} url
 * @returns {Promise<Reading>}
 */
export async function download(url) {
    try {
        const response = await fetch(url);
        if (response.ok && Number(response.headers.get("content-length")) <= mostBytes)
            return { contents: new Uint8Array(await response.arrayBuffer()) };
        await response.body?.cancel();
        // Stores that cannot be listed answer 403 for what they lack.
        const absent = [403, 404, 410].includes(response.status);
        return response.ok ? tooLarge : { reason: `the server answers ${response.status}`, absent };
    } catch (error) {
        return { reason: `the download failed: ${error}`, absent: false };
    }
}
