// What the page does for the game: pictures, devices, storage and language.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());
const goal = `<goal id="flag" x="6" y="1" width="1" height="2"/>`;
const plain = web.publish(web.putLevel("plain.jwl", web.floor + goal), "plain");

test("it plays in real time", async (t) => {
    const game = await web.open(t, browser, plain, { realTime: true });
    await game.status();
    await game.page.keyboard.down("KeyD");
    await web.until(async () => (await game.status()).won);
});

test("a gamepad moves the player and pauses", async (t) => {
    const game = await web.open(t, browser, plain, { before: () => (navigator.getGamepads = () => [null, window.pad ?? null]) });
    const hold = (x, place) =>
        game.inside(
            ([x, place]) => (window.pad = { axes: [x, 0], buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === place })) }),
            [x, place],
        );
    await hold(-1);
    assert.ok((await game.step(30)).player[0] < -1);
    await hold(0, 0);
    assert.ok((await game.step(12)).player[1] > 1.2);
    await hold(0, 9);
    assert.equal((await game.step(1)).screen, "paused");
});

test("a second is 60 ticks and motion is even, at any rate", async (t) => {
    web.putPicture("dot.png", 1, 1, () => [255, 0, 255, 255]);
    const level = `${web.floor}<platform id="p" x="-8" y="3" width="1" height="1" velocity-x="6"/>
        <sprite id="s" on="p" image="dot.png" x="-8" y="3" width="1" height="1" order="1"/>`;
    const url = web.publish(web.putLevel("mover.jwl", level), "mover");
    for (const rate of [60, 120, 144]) {
        const game = await web.open(t, browser, url, { viewport: { width: 320, height: 180 } });
        const { tick } = await game.step(2);
        await game.inside((rate) => window.step(rate, rate), rate);
        assert.ok(Math.abs((await game.status()).tick - tick - 60) <= 1);
        await game.page.setViewportSize({ width: 1280, height: 720 });
        const places = await game.inside((rate) => {
            const gl = document.querySelector("canvas").getContext("webgl2");
            const pixels = new Uint32Array(1280 * 720);
            return Array.from({ length: 6 }, () => {
                window.step(1, rate);
                gl.readPixels(0, 0, 1280, 720, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
                return pixels.indexOf(0xffff00ff) % 1280;
            });
        }, rate);
        for (let i = 1; i < places.length; ++i) assert.ok(Math.abs(places[i] - places[i - 1] - 360 / rate) <= 1, `${rate}: ${places}`);
    }
});

test("sprites, atlases, tiles, patterns, parallax and signs look as on the desktop", async (t) => {
    web.putPicture("art/sheet.png", 32, 32, (x, y) => [x < 16 ? 255 : 0, y < 16 ? 200 : 20, (x >> 3) % 2 ? 255 : 0, 255]);
    web.put("art/a.atlas", "sheet.png\nsize:32,32\nturned\nbounds:0,8,24,16\nrotate:true\nrun\nindex:0\nbounds:0,0,16,16\nrun\nindex:1\nbounds:16,16,16,16\n");
    const sprite = (x, y, more) => `<sprite x="${x}" y="${y}" width="3" height="3" smooth="false" ${more}/>`;
    const file = web.putLevel(
        "art.jwl",
        web.floor +
            `<layer id="far" parallax-x="0.5"/><tileset id="t" image="art/sheet.png" tile-width="16" tile-height="16" columns="2"/>
            <tiles id="tiles" tilesets="t" x="-9" y="-1.2" pixels-per-metre="16"><row row="0" cells="1*4 2*4 3*4 4*4"/></tiles>
            <note id="n" x="7" y="5" text="Mind &lt;b&gt;the&lt;/b&gt; tremendous gap" in-play="true"/><trigger id="unseen" x="3" y="1"/>` +
            sprite(-8, 2, `image="art/sheet.png" parent="far" angle="20"`) +
            sprite(-4, 2, `image="art/sheet.png" columns="2" rows="2" frame="3"`) +
            sprite(4, 2, `image="art/sheet.png" repeat-x="1.5" repeat-y="1"`) +
            sprite(8, 2, `image="art/sheet.png" transparent="#ffc800" flip-x="true"`) +
            sprite(-6, 5.5, `image="art/a.atlas" region="turned" tint="#ff8080" opacity="0.7"`) +
            sprite(-2, 5.5, `image="art/a.atlas" region="run" frame="1"`) +
            sprite(2, 5.5, `image="nowhere.png"`),
    );
    const game = await web.open(t, browser, web.publish(file, "art-game"), { viewport: { width: 800, height: 450 } });
    await game.step(3);
    const unlike = web.unlikePixels(await game.picture(), web.desktopPicture(file, 800, 450, 3));
    t.diagnostic(`${unlike} pixels differ`);
    assert.ok(unlike < 100);
});

test("pixel art stays crisp at any size and pixel ratio", async (t) => {
    web.putPicture("checks.png", 16, 16, (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
    const level = `${web.floor}<sprite image="checks.png" width="30" height="30" smooth="false" order="9"/>`;
    const url = web.publish(web.putLevel("crisp.jwl", level), "crisp");
    for (const [width, height, deviceScaleFactor] of [[333, 251, 1], [400, 300, 1.25], [360, 240, 3]]) {
        const game = await web.open(t, browser, url, { viewport: { width, height }, deviceScaleFactor });
        await game.step(2);
        const picture = await game.picture();
        const row = Math.round(picture.height * 0.6) * picture.width;
        const greys = new Set(Array.from({ length: picture.width }, (_, x) => picture.data[4 * (row + x)]));
        assert.deepEqual([...greys].sort(), [0, 255]);
    }
});

test("it lets go of keys with the focus, and pauses when hidden", async (t) => {
    const game = await web.open(t, browser, plain);
    await game.step(1);
    await game.page.keyboard.down("ArrowLeft");
    await game.step(10);
    await game.inside(() => window.dispatchEvent(new Event("blur")));
    const { player } = await game.step(30);
    assert.ok(player[0] < 0);
    assert.equal((await game.step(5)).player[0], player[0]);

    await game.inside(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
    });
    const { tick } = await game.status();
    const later = await game.step(5);
    assert.deepEqual([later.screen, later.tick], ["paused", tick]);
});

test("the pause menu saves an attempt, and its options give the full screen", async (t) => {
    const game = await web.open(t, browser, plain);
    await game.play("right*7", game.byKeys);
    await game.page.keyboard.press("Escape");
    const [download] = await Promise.all([game.page.waitForEvent("download"), game.choose("Save my attempt")]);
    assert.equal(download.suggestedFilename(), "plain-attempt.jwa");
    assert.match(fs.readFileSync(await download.path(), "utf8"), /right\*7/);

    await game.page.keyboard.press("Escape");
    await game.page.keyboard.press("Escape");
    await game.choose("Options");
    await game.choose("Full screen");
    await web.until(() => game.inside(() => !!document.fullscreenElement));
});

test("games on one host keep their saved games apart", async (t) => {
    const host = await web.serve();
    for (const [name, id] of [["one", ""], ["two", ""], ["named", "n"], ["moved", "n"]])
        web.publish(web.put("game.jwp", `<project version="1" name="Game" id="${id}"><level path="plain.jwl"/></project>`), name);
    const game = await web.open(t, browser, `${host}/one/index.html`);
    const hadSavedGame = async (name) => {
        await game.page.goto(`${host}/${name}/index.html`);
        const { menu } = await game.step(1);
        await game.choose(menu[0]);
        return menu[0] === "Continue";
    };
    for (const [name, had] of [["one", false], ["two", false], ["named", false], ["moved", true], ["one", true]])
        assert.equal(await hadSavedGame(name), had, name);
});

test("it speaks the player's language, if it has it", async (t) => {
    const words = JSON.parse(fs.readFileSync(`${web.build}/share/jumpwright/web/words.json`));
    for (const [locale, tag] of [["fr-CA", "fr"], ["ru", "ru"], ["zh-CN", "zh-CN"], ["de", "en"]]) {
        const game = await web.open(t, browser, plain, { locale });
        await game.step(1);
        await game.page.keyboard.press("Escape");
        await game.page.keyboard.press("ArrowDown");
        await game.page.keyboard.press("ArrowDown");
        await game.page.keyboard.press("Enter");
        for (let i = 0; i < 2; ++i) await game.page.keyboard.press("ArrowUp");
        await game.page.keyboard.press("Enter");
        assert.equal((await game.step(1)).menu[0], tag === "en" ? "Run left" : words[tag]["Run left"]);
        assert.equal(await game.inside(() => document.documentElement.lang), tag);
    }
});

test("sound starts with the first gesture, in WAV and in Ogg", async (t) => {
    web.put("tune.ogg", fs.readFileSync(`${web.source}/resources/music/stroll.ogg`));
    web.put("broken.wav", "RIFF and no more");
    const sounds = `<sound for="music" file="tune.ogg"/><sound for="land" file="broken.wav"/>`;
    const before = () => {
        const { start } = AudioBufferSourceNode.prototype;
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function (...when) {
            window.heard.push(this.loop ? "music" : "effect");
            start.apply(this, when);
        };
        // The driver's own calls count as gestures.
        Object.defineProperty(navigator, "userActivation", { value: undefined });
    };
    const game = await web.open(t, browser, web.publish(web.putLevel("loud.jwl", web.floor + sounds), "loud"), { before });
    const heard = () => game.inside(() => window.heard);
    await game.step(30);
    assert.deepEqual(await heard(), []);
    await game.page.keyboard.press("KeyM");
    await web.until(async () => (await heard()).length > 0);
    await web.until(async () => (await game.play("jump*2 idle*40", game.byKeys)) && (await heard()).includes("effect"));
    assert.equal((await heard())[0], "music");
});
