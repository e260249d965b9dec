/** One sound under way. Web Audio's sources play once and cannot pause, so each stretch of it has a new one. */
export class Voice {
    #buffer;
    #loops;
    #gain;
    /** @type {AudioBufferSourceNode | undefined} */
    #source;
    #played = 0;
    #since = 0;
    #over = false;

    /**
     * It is silent until play().
     * @param {AudioBuffer} buffer
     * @param {AudioNode} output
     * @param {{gain: number, loops?: boolean}} how
     */
    constructor(buffer, output, { gain, loops = false }) {
        this.#buffer = buffer;
        this.#loops = loops;
        this.#gain = new GainNode(output.context, { gain });
        this.#gain.connect(output);
    }

    get isOver() {
        return this.#over;
    }

    get #now() {
        return this.#gain.context.currentTime;
    }

    play() {
        if (this.#source || this.#over) return;
        this.#source = new AudioBufferSourceNode(this.#gain.context, { buffer: this.#buffer, loop: this.#loops });
        this.#source.onended = () => this.stop();
        this.#source.connect(this.#gain);
        this.#source.start(0, this.#loops ? this.#played % this.#buffer.duration : this.#played);
        this.#since = this.#now;
    }

    pause() {
        if (!this.#source) return;
        this.#played += this.#now - this.#since;
        this.#source.onended = null;
        this.#source.stop();
        this.#source = undefined;
    }

    /**
     * @param {number} gain
     * @param {number} seconds
     */
    fadeTo(gain, seconds) {
        const level = this.#gain.gain;
        const from = level.value;
        level.cancelScheduledValues(this.#now).setValueAtTime(from, this.#now);
        level.linearRampToValueAtTime(gain, this.#now + seconds);
    }

    /** @param {number} seconds Of fading out. */
    stop(seconds = 0) {
        if (this.#source && seconds > 0) {
            this.fadeTo(0, seconds);
            this.#source.stop(this.#now + seconds);
            return;
        }
        this.pause();
        this.#gain.disconnect();
        this.#over = true;
    }
}
