/** The package's entry in Node, where a string that is no URL is a path on the disk. */
import { readFile, readdir, stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { download, mostBytes, tooLarge } from "./places.js";
import { loaderOn } from "./source.js";

export { JumpwrightError } from "./error.js";
export { ticksPerSecond } from "./game.js";

/**
 * @param {URL} url
 * @returns {Promise<import("./places.js").Reading>}
 */
async function readFromDisk(url) {
    try {
        const facts = await stat(url);
        if (!facts.isFile()) return { reason: "it is not a file", absent: true };
        return facts.size > mostBytes ? tooLarge : { contents: await readFile(url) };
    } catch (error) {
        return { reason: error instanceof Error ? error.message : String(error), absent: true };
    }
}

export const load = loaderOn({
    locate: (place) => (place instanceof URL || /^(https?|file):/.test(place) ? new URL(place) : pathToFileURL(place)),
    read: (url) => (url.protocol === "file:" ? readFromDisk(url) : download(url)),
    list: async (folder) => (folder.protocol === "file:" ? readdir(folder).catch(() => []) : []),
});
