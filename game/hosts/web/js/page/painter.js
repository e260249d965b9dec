/** Paints the triangles that game/draw/triangle_batches.h makes of a draw list. */
import { Textures } from "./textures.js";

const vertexBytes = 20;
const batchBytes = 12;

const vertexSource = `
attribute vec2 at;
attribute vec2 uv;
attribute vec4 colour;
uniform vec2 size;
varying highp vec2 texel;
varying lowp vec4 tint;
void main() {
    texel = uv;
    tint = colour;
    gl_Position = vec4(at.x / size.x * 2.0 - 1.0, 1.0 - at.y / size.y * 2.0, 0.0, 1.0);
}`;
const plainSource = "varying lowp vec4 tint; void main() { gl_FragColor = tint; }";
const texturedSource = `
uniform sampler2D picture;
varying highp vec2 texel;
varying lowp vec4 tint;
void main() { gl_FragColor = texture2D(picture, texel) * tint; }`;

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragmentSource
 */
function buildProgram(gl, fragmentSource) {
    const program = gl.createProgram();
    for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
        const shader = gl.createShader(type);
        if (!shader) continue; // The context is lost, and will be set up again.
        gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertexSource : fragmentSource);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
    }
    ["at", "uv", "colour"].forEach((name, place) => gl.bindAttribLocation(program, place, name));
    gl.linkProgram(program);
    return { program, size: gl.getUniformLocation(program, "size") };
}

/** All that belongs to one life of a context. */
export class Painter {
    #gl;
    #plain;
    #textured;

    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.#gl = gl;
        this.#plain = buildProgram(gl, plainSource);
        this.#textured = buildProgram(gl, texturedSource);
        this.textures = new Textures(gl);
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, 0);
        gl.vertexAttribPointer(1, 2, gl.FLOAT, false, vertexBytes, 8);
        gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, vertexBytes, 16);
        for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
        gl.clearColor(0, 0, 0, 1);
    }

    /**
     * @param {DataView} memory
     * @param {number} vertices
     * @param {number} vertexCount
     * @param {number} batches
     * @param {number} batchCount
     */
    paint(memory, vertices, vertexCount, batches, batchCount) {
        const gl = this.#gl;
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.bufferData(gl.ARRAY_BUFFER, new Uint8Array(memory.buffer, vertices, vertexCount * vertexBytes), gl.STREAM_DRAW);
        for (const { program, size } of [this.#plain, this.#textured]) {
            gl.useProgram(program);
            gl.uniform2f(size, gl.canvas.width, gl.canvas.height);
        }
        for (let i = 0, at = batches; i < batchCount; ++i, at += batchBytes) {
            const first = memory.getUint32(at, true);
            const texture = memory.getUint32(at + 4, true);
            const [smooth, blended] = [memory.getUint8(at + 8), memory.getUint8(at + 9)];
            gl.useProgram((texture ? this.#textured : this.#plain).program);
            if (blended) gl.enable(gl.BLEND);
            else gl.disable(gl.BLEND);
            if (texture) {
                this.textures.bind(texture);
                for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
                    gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
            }
            const end = i + 1 < batchCount ? memory.getUint32(at + batchBytes, true) : vertexCount;
            gl.drawArrays(gl.TRIANGLES, first, end - first);
        }
    }
}
