/** The canvas: its size in the screen's own pixels, its context, and the module's calls that paint. */
import { Painter } from "./painter.js";
import { paintedText, textWidth } from "./text.js";

export class Screen {
    #gl;
    /** @type {Painter | undefined} None while the context is lost. */
    #painter;
    /** @type {ResizeObserverSize | undefined} */
    #exactSize;

    /**
     * @param {HTMLCanvasElement} canvas
     * @returns {Screen | undefined} Nothing without WebGL.
     */
    static on(canvas) {
        const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        return gl ? new Screen(canvas, gl) : undefined;
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {WebGL2RenderingContext} gl
     */
    constructor(canvas, gl) {
        this.canvas = canvas;
        this.#gl = gl;
        this.#painter = new Painter(gl);
        canvas.addEventListener("webglcontextlost", (event) => {
            event.preventDefault(); // Or it would never come back.
            this.#painter = undefined;
        });
        canvas.addEventListener("webglcontextrestored", () => (this.#painter = new Painter(gl)));
        if ("devicePixelContentBoxSize" in ResizeObserverEntry.prototype) {
            new ResizeObserver(([entry]) => (this.#exactSize = entry.devicePixelContentBoxSize[0])).observe(canvas, {
                box: "device-pixel-content-box",
            });
        }
    }

    get isLost() {
        return !this.#painter || this.#gl.isContextLost();
    }

    /** @param {import("../core/module.js").Exports} game */
    show(game) {
        const { canvas } = this;
        const ratio = window.devicePixelRatio;
        const box = canvas.getBoundingClientRect();
        // Only the browser knows how it rounds the box, and a canvas that is off by one pixel is blurred all over.
        /** @type {(side: number, exact?: number) => number} */
        const pixels = (side, exact = Infinity) =>
            Math.max(Math.abs(exact - side * ratio) <= 1 ? exact : Math.round(side * ratio), 1);
        const width = pixels(box.width, this.#exactSize?.inlineSize);
        const height = pixels(box.height, this.#exactSize?.blockSize);
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        if (this.#painter?.textures.tidy()) game.forgetTextures();
        game.draw(width / ratio, height / ratio, ratio);
    }

    /**
     * @param {import("../core/core.js").Core} core
     * @param {import("./sheets.js").Sheets} sheets
     * @returns {import("../core/module.js").PaintingCalls}
     */
    calls(core, sheets) {
        /** @param {number} at */
        const partAt = (at) => {
            const [sheet, x, y, width, height] = new Int32Array(core.memory.buffer, at, 5);
            return { sheet, x, y, width, height };
        };
        /** @type {(at: number, pixels: import("./sheets.js").Pixels, repeats: number) => void} */
        const place = (at, pixels, repeats) => {
            if (!this.#painter) return;
            const { texture, area, onPage } = this.#painter.textures.add(pixels, !!repeats);
            core.memory.setUint32(at, texture, true);
            new Float32Array(core.memory.buffer, at + 4, 4).set(area);
            core.memory.setUint8(at + 20, Number(onPage));
        };
        return {
            averageColour: (part) => sheets.averageColour(partAt(part)),
            textWidth: (text, height, bold) => textWidth(core.textAt(text), height, !!bold),
            placeArt: (slot, art, width, height, repeats) => place(slot, sheets.art(art, width, height), repeats),
            placePart: (slot, part, halvings, repeats) => place(slot, sheets.cut(partAt(part), halvings), repeats),
            placeText(slot, text, width, height, pixels, bold, centred) {
                const layout = { width, height, pixels, bold: !!bold, centred: !!centred };
                place(slot, paintedText(core.textAt(text), layout), 0);
            },
            paint: (...triangles) => this.#painter?.paint(core.memory, ...triangles),
        };
    }
}
