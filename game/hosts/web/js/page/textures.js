/** Puts pictures into textures. Small ones share pages, so that a frame needs few changes of texture. */
import { blankCanvas, resized } from "./sheets.js";

/** @typedef {import("./sheets.js").Pixels} Pixels */
/** @typedef {{texture: number, area: [number, number, number, number], onPage: boolean}} Slot As TextureSlot. */

const pageSide = 2048;
const largestOnPage = 512;
const whiteCornerSide = 4;

/**
 * With its edge pixels repeated once all round, so that filtering never reaches a neighbour.
 * @param {Pixels} pixels
 */
function withBorder(pixels) {
    const { width, height } = pixels;
    const context = blankCanvas(width + 2, height + 2);
    const { canvas } = context;
    context.drawImage(pixels, 1, 1);
    context.drawImage(pixels, 0, 0, 1, height, 0, 1, 1, height);
    context.drawImage(pixels, width - 1, 0, 1, height, width + 1, 1, 1, height);
    context.drawImage(canvas, 0, 1, width + 2, 1, 0, 0, width + 2, 1);
    context.drawImage(canvas, 0, height, width + 2, 1, 0, height + 1, width + 2, 1);
    return canvas;
}

export class Textures {
    /** @type {WebGLTexture[]} A slot's number counts from 1. */
    #all = [];
    #page = 0;
    #x = 0;
    #y = 0;
    #shelfHeight = 0;
    #bytes = 0;
    #allowance = 0;
    #gl;

    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.#gl = gl;
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    }

    /** @param {number} texture */
    bind(texture) {
        this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#all[texture - 1]);
    }

    /** Between frames: starts afresh if too much has gathered. Returns whether no slot is left. */
    tidy() {
        // What a single frame needs is always allowed, or each would start afresh.
        if (this.#bytes > 0) this.#allowance ||= 2 * this.#bytes + 48 * 2 ** 20;
        if (this.#bytes > this.#allowance) {
            for (const texture of this.#all.splice(0)) this.#gl.deleteTexture(texture);
            this.#page = this.#bytes = this.#allowance = 0;
        }
        return this.#bytes === 0;
    }

    /**
     * @param {Pixels} pixels
     * @param {boolean} repeats
     * @returns {Slot}
     */
    add(pixels, repeats) {
        const gl = this.#gl;
        if (repeats || Math.max(pixels.width, pixels.height) > largestOnPage) {
            const largest = Number(gl.getParameter(gl.MAX_TEXTURE_SIZE)) || pageSide;
            if (Math.max(pixels.width, pixels.height) > largest)
                pixels = resized(pixels, Math.min(pixels.width, largest), Math.min(pixels.height, largest));
            const texture = this.#create(pixels.width, pixels.height, repeats);
            this.#upload(pixels, 0, 0);
            return { texture, area: [0, 0, 1, 1], onPage: false };
        }
        const padded = withBorder(pixels);
        if (this.#x + padded.width > pageSide) {
            this.#y += this.#shelfHeight;
            this.#x = this.#shelfHeight = 0;
        }
        if (!this.#page || this.#y + padded.height > pageSide) this.#startPage();
        const [x, y] = [this.#x, this.#y];
        this.bind(this.#page);
        this.#upload(padded, x, y);
        this.#x += padded.width;
        this.#shelfHeight = Math.max(this.#shelfHeight, padded.height);
        /** @param {number} at */
        const share = (at) => (at + 1) / pageSide;
        return {
            texture: this.#page,
            area: [share(x), share(y), share(x + pixels.width), share(y + pixels.height)],
            onPage: true,
        };
    }

    #startPage() {
        this.#page = this.#create(pageSide, pageSide, false);
        const corner = new ImageData(whiteCornerSide, whiteCornerSide);
        corner.data.fill(255);
        this.#upload(corner, 0, 0);
        this.#x = this.#shelfHeight = whiteCornerSide;
        this.#y = 0;
    }

    /**
     * @param {number} width
     * @param {number} height
     * @param {boolean} repeats
     */
    #create(width, height, repeats) {
        const gl = this.#gl;
        this.bind(this.#all.push(gl.createTexture()));
        for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
            gl.texParameteri(gl.TEXTURE_2D, axis, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
        gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
        this.#bytes += 4 * width * height;
        return this.#all.length;
    }

    /**
     * @param {TexImageSource} pixels
     * @param {number} x
     * @param {number} y
     */
    #upload(pixels, x, y) {
        const gl = this.#gl;
        gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
}
