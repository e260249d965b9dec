/** game/audio's AudioOutput, through Web Audio. A browser allows no sound before the player's first gesture. */
import { Voice } from "./voice.js";

const mostEffects = 32;

/** @typedef {{gain: number, fadeSeconds: number, paused: boolean, buffer?: AudioBuffer, voice?: Voice}} Music */

export class Audio {
    #contents;
    /** @type {AudioContext | undefined} */
    #context;
    /** @type {Map<string, Promise<AudioBuffer | undefined>>} Music is too large to keep. */
    #decodedEffects = new Map();
    /** @type {Voice[]} */
    #effects = [];
    /** @type {Music | undefined} */
    #music;

    static get isAvailable() {
        return "AudioContext" in window;
    }

    /** @param {import("./contents.js").Contents} contents */
    constructor(contents) {
        this.#contents = contents;
        for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"])
            window.addEventListener(gesture, () => this.wake(), { capture: true });
        document.addEventListener("visibilitychange", () => {
            if (document.hidden && this.#context?.state === "running") this.#context.suspend();
            else this.wake();
        });
    }

    /** At a gesture. A call or another app may have put it to sleep again. */
    wake() {
        if (!Audio.isAvailable || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
        this.#context ??= new AudioContext();
        if (this.#context.state !== "running" && this.#context.state !== "closed") this.#context.resume().catch(() => {});
        this.#followMusic();
    }

    close() {
        this.#context?.close();
    }

    /**
     * Nothing for a file that is missing, damaged, or of a kind that this browser cannot play.
     * @param {string} file
     */
    async #decode(file) {
        const bytes = this.#contents.pieces[this.#contents.index.sounds[file]];
        // This kind of context needs no gesture.
        const decoder = new OfflineAudioContext(1, 1, this.#context?.sampleRate ?? 48000);
        return bytes && decoder.decodeAudioData(bytes.slice().buffer).catch(() => undefined);
    }

    /** @param {string} file */
    #decodedEffect(file) {
        if (!this.#decodedEffects.has(file)) this.#decodedEffects.set(file, this.#decode(file));
        return this.#decodedEffects.get(file);
    }

    /**
     * @param {string} file
     * @param {number} gain
     * @param {number} pan
     */
    async #playEffect(file, gain, pan) {
        const buffer = await this.#decodedEffect(file);
        const context = this.#context;
        if (!buffer || context?.state !== "running") return;
        this.#effects = this.#effects.filter((effect) => !effect.isOver);
        if (this.#effects.length >= mostEffects) this.#effects.shift()?.stop();
        const panner = new StereoPannerNode(context, { pan });
        // The middle is then as loud as on the desktop.
        panner.channelCountMode = "explicit";
        panner.connect(context.destination);
        const voice = new Voice(buffer, panner, { gain });
        voice.play();
        this.#effects.push(voice);
    }

    /**
     * @param {string} file
     * @param {number} gain
     * @param {number} fadeSeconds
     */
    async #playMusic(file, gain, fadeSeconds) {
        this.#music?.voice?.stop(fadeSeconds);
        /** @type {Music} */
        const music = (this.#music = { gain, fadeSeconds, paused: false });
        music.buffer = await this.#decode(file);
        this.#followMusic();
    }

    /** Makes what is heard what was last asked for, as soon as it is decoded and allowed. */
    #followMusic() {
        const music = this.#music;
        if (!music?.buffer || !this.#context) return;
        if (!music.voice) {
            music.voice = new Voice(music.buffer, this.#context.destination, { gain: 0, loops: true });
            music.voice.fadeTo(music.gain, music.fadeSeconds);
        }
        if (music.paused) music.voice.pause();
        else music.voice.play();
    }

    /**
     * @param {import("../core/core.js").Core} core
     * @returns {import("../core/module.js").AudioCalls}
     */
    calls(core) {
        return {
            prepareSound: (file) => this.#decodedEffect(core.textAt(file)),
            playEffect: (file, gain, pan) => this.#playEffect(core.textAt(file), gain, pan),
            stopEffects: () => this.#effects.splice(0).forEach((effect) => effect.stop()),
            pauseEffects: (paused) => this.#effects.forEach((effect) => (paused ? effect.pause() : effect.play())),
            playMusic: (file, gain, fadeSeconds) => this.#playMusic(core.textAt(file), gain, fadeSeconds),
            setMusicGain: (gain) => {
                if (!this.#music) return;
                this.#music.gain = gain;
                this.#music.voice?.fadeTo(gain, 0.02);
            },
            pauseMusic: (paused) => {
                if (this.#music) this.#music.paused = !!paused;
                this.#followMusic();
            },
        };
    }
}
