/** The little of WASI that the C library asks for: a clock, chance, and a place for last words. There are no files. */

const badDescriptor = 8;

/**
 * @param {WebAssembly.Module} module
 * @param {() => DataView} memory
 * @returns {Record<string, (...values: number[]) => number>}
 */
export function wasiFor(module, memory) {
    /** @type {Record<string, (...values: number[]) => number>} */
    const calls = {
        clock_time_get(_clock, _precision, time) {
            memory().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
            return 0;
        },
        fd_write(_descriptor, pieces, count, written) {
            const view = memory();
            let total = 0;
            for (let at = pieces; at < pieces + 8 * count; at += 8) {
                const size = view.getUint32(at + 4, true);
                if (size) console.error(new TextDecoder().decode(new Uint8Array(view.buffer, view.getUint32(at, true), size)));
                total += size;
            }
            view.setUint32(written, total, true);
            return 0;
        },
        random_get(start, size) {
            // For objects' ids; nothing that is played draws on it.
            for (let at = start; at < start + size; ++at) memory().setUint8(at, Math.random() * 256);
            return 0;
        },
    };
    for (const wanted of WebAssembly.Module.imports(module)) {
        if (wanted.module !== "host") calls[wanted.name] ??= () => badDescriptor;
    }
    return calls;
}
