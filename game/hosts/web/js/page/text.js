/** Measures and paints the draw list's texts, as the desktop's painter lays them out. */
import { blankCanvas } from "./sheets.js";

const largestSide = 2048;
/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} pixels
 * @param {boolean} bold
 */
function withFont(context, pixels, bold) {
    context.textRendering = "geometricPrecision"; // Without hinting, lines break alike at every size.
    context.font = `${bold ? "bold " : ""}${Math.max(Math.round(pixels), 1)}px system-ui, sans-serif`;
    return context;
}

/**
 * @param {number} pixels
 * @param {boolean} bold
 */
function rulerFor(pixels, bold) {
    return withFont((ruler ??= blankCanvas(1, 1)), pixels, bold);
}

/**
 * Of one line.
 * @param {string} text
 * @param {number} pixels
 * @param {boolean} bold
 */
export function textWidth(text, pixels, bold) {
    return rulerFor(pixels, bold).measureText(text).width;
}

/**
 * A line breaks after spaces and hyphens, and between the characters of scripts that have no spaces.
 * @param {string} text
 * @param {number} width
 * @param {CanvasRenderingContext2D} font
 */
function wrapped(text, width, font) {
    return text.split("\n").flatMap((paragraph) => {
        const lines = [""];
        for (const word of paragraph.split(/(?<=[ -])(?! )|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u)) {
            const line = lines[lines.length - 1];
            if (line && font.measureText((line + word).trimEnd()).width > width) lines.push(word);
            else lines[lines.length - 1] += word;
        }
        return lines.map((line) => line.trimEnd());
    });
}

/**
 * In white, wrapped, and made smaller until it fits the box.
 * @param {string} text
 * @param {{width: number, height: number, pixels: number, bold: boolean, centred: boolean}} layout
 */
export function paintedText(text, { width, height, pixels, bold, centred }) {
    for (let attempt = 0; ; ++attempt, pixels = Math.floor(pixels * 0.9)) {
        const font = rulerFor(pixels, bold);
        const lines = wrapped(text, width + 0.5, font); // The box has been rounded to pixels.
        const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = font.measureText("");
        const needed = lines.length * (ascent + descent);
        const fits = needed <= height + 1 && lines.every((line) => font.measureText(line).width <= width + 1);
        if (!fits && attempt < 10 && pixels > 3) continue;

        const shrink = Math.min(1, largestSide / Math.max(width, height));
        const context = blankCanvas(Math.ceil(width * shrink), Math.ceil(height * shrink));
        context.scale(shrink, shrink);
        withFont(context, pixels, bold);
        context.fillStyle = "#fff";
        context.textAlign = centred ? "center" : "left";
        lines.forEach((line, row) => {
            context.fillText(line, centred ? width / 2 : 0, (height - needed) / 2 + ascent + row * (ascent + descent));
        });
        return context.canvas;
    }
}
