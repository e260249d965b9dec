/** Starts the game of page.html, or says why it cannot. */
import { Core } from "../core/core.js";
import { Audio } from "./audio.js";
import { loadContents } from "./contents.js";
import { FrameClock, runFrames } from "./frames.js";
import { Keyboard } from "./keyboard.js";
import { Language } from "./language.js";
import { feedPointers } from "./pointers.js";
import { Screen } from "./screen.js";
import { Sheets } from "./sheets.js";
import { hasStorage, storageCalls } from "./storage.js";
import { windowCalls } from "./window.js";

/** @typedef {"noWebGl" | "noWebAssembly" | "oldBrowser" | "damaged" | "lostContext" | "stopped" | "loading"} Sentence */
/**
 * What editor/formats/web/page.cpp has put into the page.
 * @typedef {object} Facts
 * @property {string} title
 * @property {string} id
 * @property {string[]} scripts
 * @property {Record<Sentence, string>} sentences
 * @property {Record<string, Record<string, string>>} words
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
function element(selector, type) {
    const found = document.querySelector(selector);
    if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
    return found;
}

/** @type {Facts} */
const facts = JSON.parse(element("#facts", HTMLScriptElement).text);
const language = new Language(facts.words);
const canvas = element("canvas", HTMLCanvasElement);
const cover = element("#cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const notice = element("#cover p", HTMLElement);

/** @param {Sentence} sentence */
function say(sentence) {
    notice.textContent = language.say(facts.sentences[sentence]);
    notice.className = "";
    progress.hidden = sentence !== "loading";
    cover.hidden = false;
}

/**
 * @param {Sentence} sentence
 * @param {unknown} [cause]
 * @returns {never}
 */
function fail(sentence, cause) {
    say(sentence);
    throw new Error(facts.sentences[sentence], { cause });
}

async function load() {
    say("loading");
    if (typeof WebAssembly !== "object") fail("noWebAssembly");
    if (typeof DecompressionStream !== "function") fail("oldBrowser");
    const contents = await loadContents(facts.scripts, (share) => (progress.value = share)).catch((error) =>
        fail("damaged", error),
    );
    const { index, pieces } = contents;
    const [core, sheets] = await Promise.all([
        Core.load(pieces[index.module]).catch((error) => fail("noWebAssembly", error)),
        Sheets.decode(contents).catch((error) => fail("stopped", error)),
    ]);
    for (const [path, piece] of Object.entries(index.files)) core.addFile(path, pieces[piece]);
    index.sheets.forEach(({ image, milliseconds }, place) => {
        const { width, height } = sheets.images[place];
        core.addSheet(image, { width, height, milliseconds });
    });
    core.open(index.start);
    return { core, sheets, contents };
}

/** @param {Awaited<ReturnType<typeof load>>} loaded */
function play({ core, sheets, contents }) {
    const screen = Screen.on(canvas) ?? fail("noWebGl");
    const audio = new Audio(contents);
    const keyboard = new Keyboard();
    const clock = new FrameClock();
    /** @type {Omit<import("../core/module.js").HostCalls, "answer">} */
    const calls = {
        ...screen.calls(core, sheets),
        ...audio.calls(core),
        ...storageCalls(core, facts),
        ...windowCalls(core),
        seconds: () => clock.seconds(),
        translate: (english) => core.put(language.say(core.textAt(english))),
        decimalPoint: () => core.put(language.decimalPoint),
        typedBy: (key) => core.putIfAny(keyboard.typedBy(core.textAt(key))),
    };
    Object.assign(core.host, calls);

    const game = core.exports;
    const lessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const fingers = matchMedia("(pointer: coarse)").matches;
    game.startGame(hasStorage(), Audio.isAvailable, !!document.fullscreenEnabled, lessMotion, fingers);
    keyboard.feed(core);
    feedPointers(canvas, game);
    runFrames(game, {
        screen,
        clock,
        padPressed: () => audio.wake(),
        stopped(error) {
            audio.close();
            fail("stopped", error);
        },
    });
    canvas.addEventListener("webglcontextlost", () => say("lostContext"));
    canvas.addEventListener("webglcontextrestored", () => (cover.hidden = true));
    cover.hidden = true;
    return core;
}

document.documentElement.lang = language.tag;
const loaded = load();
const playing = loaded.then(play);
playing.catch((error) => {
    if (!progress.hidden) say("stopped");
    console.error(error);
});
window.jumpwright = {
    simulate: async (script = "") => (await loaded).core.simulate(String(script)),
    async status() {
        const core = await playing;
        core.exports.status();
        return JSON.parse(core.answer());
    },
};
