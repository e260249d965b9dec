// Browsers that lack something, downloads that are damaged, and texts that look like markup.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());
web.putLevel("level.jwl", web.floor);
const project = web.put("game.jwp", `<project version="1" name="Game"><level path="level.jwl"/></project>`);
const whole = web.publish(project, "whole");

async function expectSentence(game, sentence) {
    await assert.rejects(game.status());
    assert.match(await game.notice(), sentence);
    assert.ok(await game.page.locator("p").isVisible());
}

test("without WebGL there is a sentence, and simulate still answers", async (t) => {
    const bare = await web.launch("--disable-3d-apis");
    const game = await web.open(t, bare, whole, { faulty: true });
    t.after(() => bare.close());
    await expectSentence(game, /needs WebGL/);
    assert.equal((await game.simulate("idle*5")).tick, 5);
});

test("without WebAssembly there is a sentence", async (t) => {
    await expectSentence(await web.open(t, browser, whole, { faulty: true, before: () => delete window.WebAssembly }), /needs WebAssembly/);
});

const damages = {
    "a missing part": ["data-1.js", () => null],
    "a part that is cut short": ["data-0.js", (text) => text.slice(0, 5000)],
    "a changed letter": ["data-1.js", (text) => text.slice(0, 900) + (text[900] === "A" ? "B" : "A") + text.slice(901)],
    "a host's error page for a part": ["data-2.js", () => "<html>Not found</html>"],
    "a missing player": ["player.js", () => null],
    "a player that is cut short": ["player.js", (text) => text.slice(0, 5000)],
};
for (const [name, [file, damage]] of Object.entries(damages)) {
    test(`${name} gets a sentence`, async (t) => {
        const folder = path.join(web.scratch, name);
        fs.cpSync(path.join(web.scratch, "whole"), folder, { recursive: true });
        const text = damage(fs.readFileSync(path.join(folder, file), "utf8"));
        if (text === null) fs.rmSync(path.join(folder, file));
        else fs.writeFileSync(path.join(folder, file), text);
        const game = await web.open(t, browser, pathToFileURL(`${folder}/index.html`).href, { faulty: true, realTime: true });
        await game.page.getByText("damaged or incomplete").waitFor({ state: "visible" });
    });
}

const storages = {
    "that throws": () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }),
    "that is absent": () => Object.defineProperty(window, "localStorage", { value: null }),
    "that is full": () => (Storage.prototype.setItem = () => JSON.parse("full")),
    "with rubbish in it": () => (Storage.prototype.getItem = (key) => (/(options|[0-9a-f]{8})\.xml"]$/.test(key) ? "<\0" : null)),
};
for (const [name, before] of Object.entries(storages)) {
    test(`it plays with storage ${name}`, async (t) => {
        const game = await web.open(t, browser, whole, { before });
        await game.choose("New game");
        assert.ok((await game.play("right*20", game.byKeys)).player[0] > 0.5);
    });
}

test("it plays in a frame that has nothing but scripts", async (t) => {
    const host = await web.serve();
    web.put("strict.html", `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="whole/index.html"></iframe>`);
    const game = await web.open(t, browser, `${host}/strict.html`);
    await game.step(1);
    await game.page.mouse.click(14, 14);
    await game.choose("New game");
    assert.ok((await game.play("right*20", game.byKeys)).player[0] > 0.5);
});

test("a lost context pauses the game, and its picture comes back", async (t) => {
    const game = await web.open(t, browser, whole, { reducedMotion: "reduce" });
    const context = (deed, event) =>
        game.inside(
            ([deed, event]) => {
                const canvas = document.querySelector("canvas");
                window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
                window.loser[deed]();
                return new Promise((resolve) => canvas.addEventListener(event, () => resolve()));
            },
            [deed, event],
        );
    await game.choose("New game");
    await game.step(5);
    await game.page.keyboard.press("Escape");
    await game.step(1);
    const before = await game.picture();
    await game.page.keyboard.press("Escape");
    await context("loseContext", "webglcontextlost");
    assert.equal((await game.step(3)).screen, "paused");
    assert.match(await game.notice(), /paused/);
    await context("restoreContext", "webglcontextrestored");
    await game.step(1);
    assert.equal(web.unlikePixels(await game.picture(), before), 0);
});

test("a title stays text", async (t) => {
    const title = `</title></script><!--<img src=x onerror="window.taken=1">" %1 %4 \\u0022 $& 水\u2028&amp;`;
    const escaped = title.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const file = web.put("odd.jwp", `<project version="1" name="${escaped}" id="${escaped}" ending="${escaped}"><level path="level.jwl"/></project>`);
    const game = await web.open(t, browser, web.publish(file, "odd #1 100% ü"));
    await game.choose("New game");
    assert.equal((await game.step(2)).screen, "playing");
    const shown = () => [document.title, document.querySelector("h1").textContent, document.images.length, window.taken];
    assert.deepEqual(await game.inside(shown), [title, title, 1, undefined]);
});
