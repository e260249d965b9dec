/** The game's images, and the cuts and sizes of them that go into textures. */

/** @typedef {{sheet: number, x: number, y: number, width: number, height: number}} SheetPart */
/** @typedef {HTMLCanvasElement | ImageBitmap} Pixels */

/**
 * A new canvas in main memory, where making and reading it waits for no graphics card.
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error(`No memory for a picture of ${width} by ${height} pixels`);
    return context;
}

/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 */
export function resized(source, width, height) {
    const context = blankCanvas(width, height);
    context.drawImage(source, 0, 0, width, height);
    return context.canvas;
}

/**
 * A step at a time, so that each pixel has its say.
 * @param {Pixels} pixels
 */
const halved = (pixels) => resized(pixels, Math.max(pixels.width >> 1, 1), Math.max(pixels.height >> 1, 1));

/** @param {Uint8Array} svg */
function decodeDrawing(svg) {
    const image = new Image();
    // From any other kind of address, a page on a disk could not use it as a texture.
    image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(svg))}`;
    return image.decode().then(() => image);
}

export class Sheets {
    /** @param {import("./contents.js").Contents} contents */
    static async decode({ index, pieces }) {
        const drawings = index.art.map((piece) => decodeDrawing(pieces[piece]));
        const images = index.sheets.map(({ piece }) =>
            createImageBitmap(new Blob([pieces[piece]]), { premultiplyAlpha: "premultiply" }),
        );
        return new Sheets(...(await Promise.all([Promise.all(drawings), Promise.all(images)])));
    }

    /**
     * @param {HTMLImageElement[]} drawings The built-in art.
     * @param {ImageBitmap[]} images The game's own.
     */
    constructor(drawings, images) {
        this.drawings = drawings;
        this.images = images;
    }

    /**
     * @param {number} art
     * @param {number} width
     * @param {number} height
     */
    art(art, width, height) {
        return resized(this.drawings[art], width, height);
    }

    /**
     * @param {SheetPart} part
     * @param {number} halvings
     */
    cut({ sheet, x, y, width, height }, halvings) {
        /** @type {Pixels} */
        let pixels = this.images[sheet];
        if (width < pixels.width || height < pixels.height) {
            const context = blankCanvas(width, height);
            context.drawImage(pixels, -x, -y);
            pixels = context.canvas;
        }
        for (let i = 0; i < halvings; ++i) pixels = halved(pixels);
        return pixels;
    }

    /**
     * As the four bytes of a Colour.
     * @param {SheetPart} part
     */
    averageColour({ sheet, x, y, width, height }) {
        const side = 8;
        const context = blankCanvas(side, side);
        context.imageSmoothingQuality = "medium";
        context.drawImage(this.images[sheet], x, y, width, height, 0, 0, side, side);
        const { data } = context.getImageData(0, 0, side, side);
        /** @param {(at: number) => number} value */
        const weighed = (value) => {
            let sum = 0;
            for (let at = 0; at < data.length; at += 4) sum += value(at) * data[at + 3];
            return sum;
        };
        const alpha = weighed(() => 1);
        const [red, green, blue] = [0, 1, 2].map((channel) => weighed((at) => data[at + channel]) / (alpha || 1));
        return red | (green << 8) | (blue << 16) | ((alpha / side / side) << 24);
    }
}
