/** @typedef {{file: string, line: number, code: string, reason: string}} Fault */

export class JumpwrightError extends Error {
    /** @param {Fault} fault */
    constructor({ file, line, code, reason }) {
        super(`${file}${line ? `:${line}` : ""}: ${reason} [${code}]`);
        this.name = "JumpwrightError";
        this.file = file;
        this.line = line;
        this.code = code;
        this.reason = reason;
    }
}
