/** Saved games and options. A browser may have no storage, refuse it in a frame, or find it full. */

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined} Nothing if it failed.
 */
function withStorage(use) {
    try {
        return use(window.localStorage);
    } catch {
        return undefined;
    }
}

export const hasStorage = () => withStorage((storage) => storage.length) !== undefined;

/**
 * @param {import("../core/core.js").Core} core
 * @param {{id: string, title: string}} facts Without a project's id, a game is told from others by where it lies.
 * @returns {import("../core/module.js").StorageCalls}
 */
export function storageCalls(core, { id, title }) {
    const game = id ? ["id", id] : ["at", new URL(".", document.baseURI).pathname, title];
    /** @param {number} name */
    const keyOf = (name) => `jumpwright ${JSON.stringify([...game, core.textAt(name)])}`;
    return {
        readStored: (name) => core.putIfAny(withStorage((storage) => storage.getItem(keyOf(name)))),
        writeStored: (name, text) =>
            withStorage((storage) => {
                storage.setItem(keyOf(name), core.textAt(text));
                return true;
            }) ?? false,
        removeStored: (name) => withStorage((storage) => storage.removeItem(keyOf(name))),
    };
}
