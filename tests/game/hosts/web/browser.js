// What the tests and the benchmark of the web player share: the program, a browser, a server, and a clock to drive.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const source = fileURLToPath(new URL("../../../..", import.meta.url));
export const campaign = path.join(source, "resources/campaign/campaign.jwp");
export const build = process.env.JW_BUILD ?? path.join(source, "build");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "jumpwright-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export function run(program, ...words) {
    const env = { ...process.env, HOME: scratch, LC_ALL: "C.UTF-8", QT_QPA_PLATFORM: "offscreen" };
    return execFileSync(path.join(build, program), words, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}
export const jumpwright = (...words) => run("bin/jumpwright", ...words);

export function put(name, contents) {
    const file = path.join(scratch, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, contents);
    return file;
}

export const floor = `<box id="floor" x="0" y="-0.5" width="40" height="1"/><player id="hero" x="0" y="0.6"/>`;
export const putLevel = (name, objects, attributes = "") =>
    put(name, `<level version="2" ${attributes}>${objects}</level>`);

/** `colourAt(x, y)` gives [red, green, blue, alpha]. */
export function putPicture(name, width, height, colourAt) {
    const png = new PNG({ width, height });
    for (let i = 0; i < width * height; ++i) png.data.set(colourAt(i % width, Math.floor(i / width)), 4 * i);
    return put(name, PNG.sync.write(png));
}

/** Gives the address of its page on the disk. */
export function publish(file, folder) {
    jumpwright("convert", file, folder, "--to", "web");
    return pathToFileURL(path.join(scratch, folder, "index.html")).href;
}

/** Serves the scratch folder on the loopback interface. */
export async function serve() {
    const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };
    const server = http.createServer((request, response) => {
        const file = path.join(scratch, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
        fs.readFile(file, (error, bytes) => {
            response.writeHead(error ? 404 : 200, { "content-type": types[path.extname(file)] ?? "text/plain" });
            response.end(bytes);
        });
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    server.unref();
    return `http://127.0.0.1:${server.address().port}`;
}

export const launch = (...more) =>
    chromium.launch({
        executablePath: "/usr/bin/chromium",
        args: [
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--enable-unsafe-swiftshader",
            ...more,
        ],
    });

/** In the page: time stands still but for step(). */
function driveClock() {
    let now = 1000;
    let waiting = [];
    window.realNow = performance.now.bind(performance);
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.step = (frames = 1, rate = 60) => {
        for (let frame = 0; frame < frames; ++frame) {
            now += 1000 / rate;
            const due = waiting;
            waiting = [];
            for (const callback of due) callback(now);
        }
    };
}

/** A game in a tab of its own, which is closed after `test`. Any error in its console fails that, unless `faulty`. */
export async function open(test, browser, url, { before, realTime, faulty, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 480, height: 270 }, locale: "en-GB", ...options });
    const page = await context.newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("request", (request) => /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || errors.push(request.url()));
    test?.after(async () => {
        await context.close();
        if (!faulty) assert.deepEqual(errors, []);
    });
    if (!realTime) await context.addInitScript(driveClock);
    if (before) await context.addInitScript(before);
    await page.goto(url);

    const game = {
        page,
        inside: (work, value) => page.frames().at(-1).evaluate(work, value),
        status: () => game.inside(() => window.jumpwright.status()),
        simulate: (script) => game.inside((script) => window.jumpwright.simulate(script), script),
        notice: () => game.inside(() => (document.querySelector("#cover").hidden ? "" : document.querySelector("p").innerText)),
        /** Gives the status afterwards. */
        step: (frames) =>
            game.inside(async (frames) => {
                await window.jumpwright.status();
                window.step(frames);
                return window.jumpwright.status();
            }, frames),
        /** Plays exactly up to that tick, in as few pictures as it safely can. */
        playTo: (tick) =>
            game.inside(async (tick) => {
                const gl = document.querySelector("canvas").getContext("webgl2");
                gl.enable(gl.RASTERIZER_DISCARD); // Nobody looks, and painting without a graphics card is slow.
                for (let status; (status = await window.jumpwright.status()).tick < tick && status.screen === "playing"; )
                    window.step(1, tick - status.tick > 3 ? 20 : 120);
                gl.disable(gl.RASTERIZER_DISCARD);
            }, tick),
        async choose(label) {
            const { menu } = await game.step(1);
            assert.ok(menu.includes(label), `${label} is not among ${menu}`);
            for (let i = 0; i < menu.indexOf(label); ++i) await page.keyboard.press("ArrowDown");
            await page.keyboard.press("Enter");
        },
        /** Plays an input script from now on. `hold(button, down)` works the device. */
        async play(script, hold) {
            let { tick } = await game.status();
            let held = [];
            for (const word of [...script.split(" "), "idle*0"]) {
                const [names, count = 1] = word.split("*");
                const wanted = names === "idle" ? [] : names.split("+");
                for (const button of held.filter((each) => !wanted.includes(each))) await hold(button, false);
                for (const button of wanted.filter((each) => !held.includes(each))) await hold(button, true);
                held = wanted;
                await game.playTo((tick += Number(count)));
            }
            return game.status();
        },
        byKeys(button, down) {
            const key = { left: "KeyA", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", jump: "Space", dash: "KeyC" }[button];
            return down ? page.keyboard.down(key) : page.keyboard.up(key);
        },
        picture: async () => PNG.sync.read(await page.screenshot()),
    };
    return game;
}

/** Asks again and again, for up to a minute. */
export async function until(holds) {
    for (const start = Date.now(); !(await holds()); await new Promise((resolve) => setTimeout(resolve, 20)))
        assert.ok(Date.now() - start < 60_000, `never: ${holds}`);
}

/** How many pixels of either picture have a colour that the other lacks there, give or take a pixel and a shade. */
export function unlikePixels(one, other) {
    assert.deepEqual([one.width, one.height], [other.width, other.height]);
    const row = 4 * one.width;
    const around = [-row, 0, row].flatMap((down) => [down - 4, down, down + 4]);
    const strays = (a, b, at) =>
        around.every((step) => a.data[at] > b.data[at + step] + 48) || around.every((step) => a.data[at] < b.data[at + step] - 48);
    let count = 0;
    for (let at = 0; at < one.data.length; at += 4)
        count += [at, at + 1, at + 2].some((channel) => strays(one, other, channel) || strays(other, one, channel));
    return count;
}

/** What `jumpwright play` shows after so many frames without input. */
export function desktopPicture(file, width, height, frames) {
    run("tests/desktop_picture", file, "desktop.png", ...[width, height, frames].map(String));
    return PNG.sync.read(fs.readFileSync(path.join(scratch, "desktop.png")));
}

/** The input scripts of a level's or project's stored runs. */
export const storedRuns = (file) =>
    [...fs.readFileSync(file, "utf8").matchAll(/<run [^>]*input="([^"]*)"/g)].map((match) => match[1]);
