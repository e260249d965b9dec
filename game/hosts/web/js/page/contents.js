/** Fetches what editor/formats/web has packed. A page on a disk may load scripts and nothing else, so it comes as those. */

/**
 * Each number is a place in `sizes`, which has the lengths of the pieces that follow the index.
 * @typedef {object} Index
 * @property {number[]} sizes
 * @property {number} module
 * @property {string} start
 * @property {Record<string, number>} files
 * @property {number[]} art
 * @property {{image: string, piece: number, milliseconds: number}[]} sheets
 * @property {Record<string, number>} sounds
 */
/** @typedef {{index: Index, pieces: Uint8Array<ArrayBuffer>[]}} Contents */

/** @param {string} text */
function fromBase64(text) {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

/**
 * Rejects if a script is missing, cut short, changed, or of another export.
 * @param {string[]} scripts
 * @param {(share: number) => void} showProgress
 * @returns {Promise<Contents>}
 */
export async function loadContents(scripts, showProgress) {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const parts = [];
    let loaded = 0;
    window.jumpwrightData = (number, text) => {
        parts[number] = fromBase64(text);
        showProgress(++loaded / scripts.length);
    };
    await Promise.all(
        scripts.map(
            (src, number) =>
                new Promise((resolve, reject) => {
                    const script = document.createElement("script");
                    script.onload = script.onerror = () => {
                        script.remove();
                        if (parts[number]) resolve(undefined);
                        else reject(new Error(`${src} is missing or damaged`));
                    };
                    script.src = src;
                    document.head.append(script);
                }),
        ),
    );
    delete window.jumpwrightData;

    // The stream's own checksum finds any other damage.
    const packed = new ReadableStream({
        pull(stream) {
            const part = parts.shift();
            if (part) stream.enqueue(part);
            else stream.close();
        },
    });
    const bytes = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
    let end = new Uint8Array(bytes).indexOf(0);
    /** @type {Index} */
    const index = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 0, end++)));
    return { index, pieces: index.sizes.map((size) => new Uint8Array(bytes, (end += size) - size, size)) };
}
