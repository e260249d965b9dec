/** The package's entry in a page or a worker. */
import { download } from "./places.js";
import { loaderOn } from "./source.js";

export { JumpwrightError } from "./error.js";
export { ticksPerSecond } from "./game.js";

export const load = loaderOn({
    locate: (place) => new URL(place, globalThis.document?.baseURI ?? globalThis.location?.href),
    read: download,
    list: async () => [],
});
