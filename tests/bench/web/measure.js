// Measures the web player for web_bench.cpp, which has put the levels into a folder. Usage: node measure.js WHAT FOLDER
// WHAT is "tick", "planck" or "frames". It prints median milliseconds.
import fs from "node:fs";
import { createRequire } from "node:module";
import { Core } from "../../../game/hosts/web/js/core/core.js";
import * as web from "../../game/hosts/web/browser.js";

const [what, folder] = process.argv.slice(2);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function medianTick(tick) {
    const times = Array.from({ length: 420 }, () => {
        const start = performance.now();
        tick();
        return performance.now() - start;
    });
    return median(times.slice(120));
}

async function ourTick() {
    const core = await Core.load(fs.readFileSync(`${web.build}/share/jumpwright/web/player.wasm`));
    core.addFile("/crates.jwl", fs.readFileSync(`${folder}/crates.jwl`));
    core.open("/crates.jwl");
    const run = core.start();
    return [medianTick(() => run.tick({ right: true }))];
}

function planckTick() {
    const planck = createRequire(`${web.source}/tests/editor/formats/engines/planck/`)("planck");
    web.jumpwright("convert", `${folder}/crates.jwl`, "crates.json");
    const { settings, bodies } = JSON.parse(fs.readFileSync(`${web.scratch}/crates.json`));
    const world = new planck.World({ x: settings["gravity-x"], y: settings["gravity-y"] });
    for (const { type, x, y, shapes, "can-sleep": allowSleep } of bodies) {
        const polygon = new planck.Polygon(shapes[0].pieces[0].map(([x, y]) => ({ x, y })));
        world.createBody({ type, position: { x, y }, allowSleep }).createFixture(polygon, { density: 1, friction: shapes[0].friction });
    }
    return [medianTick(() => world.step(1 / 60, settings["velocity-iterations"], settings["position-iterations"]))];
}

/** With and without the painting, which a machine without a graphics card does slowly enough to hide the rest. */
async function frames() {
    const browser = await web.launch();
    const games = [];
    for (const name of ["many", "few"])
        games.push(await web.open(null, browser, web.publish(`${folder}/${name}.jwl`, name), { viewport: { width: 1280, height: 720 } }));
    const times = games.map(() => []);
    for (let round = 0; round < 6; ++round) {
        for (const [place, game] of games.entries()) {
            await game.step(1);
            const measured = await game.inside(() => {
                const gl = document.querySelector("canvas").getContext("webgl2");
                const start = window.realNow();
                window.step(10);
                const sent = window.realNow();
                gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
                return [(window.realNow() - start) / 10, (sent - start) / 10];
            });
            if (round > 0) times[place].push(measured);
        }
    }
    await browser.close();
    return [0, 1].flatMap((kind) => times.map((each) => median(each.map((pair) => pair[kind]))));
}

console.log(...(await { tick: ourTick, planck: planckTick, frames }[what]()));
