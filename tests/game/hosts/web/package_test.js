// The package that "npm pack" makes, installed in a game's folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as web from "./browser.js";

const tools = path.join(web.source, "tests/game/hosts/web/node_modules");
const installed = path.join(web.scratch, "node_modules/jumpwright");
const npm = (cwd, ...words) =>
    execFileSync(
        "npm",
        [...words, "--offline", "--no-update-notifier", "--loglevel=error", `--cache=${web.scratch}/cache`],
        {
            cwd,
            env: { ...process.env, JW_BUILD: web.build },
            encoding: "utf8",
        },
    );

const archive = npm(web.source, "pack", `--pack-destination=${web.scratch}`).trim().split("\n").at(-1);
web.put("package.json", `{"type": "module"}`);
npm(web.scratch, "install", "--no-audit", `./${archive}`);
fs.symlinkSync(`${tools}/phaser`, `${web.scratch}/node_modules/phaser`);
fs.cpSync(`${installed}/dist/phaser-example`, web.scratch, { recursive: true });
const { load, JumpwrightError } = await import(pathToFileURL(web.put("entry.js", `export * from "jumpwright";`)));
const server = await web.serve();
const browser = await web.launch();
after(() => browser.close());

const simulated = (file, script) => JSON.parse(web.jumpwright("simulate", file, "--input", script));
function play(game, script) {
    for (const word of script.split(" ")) {
        const [names, count = 1] = word.split("*");
        for (let tick = 0; tick < count; ++tick)
            game.tick(Object.fromEntries(names.split("+").map((name) => [name, true])));
    }
    return game;
}
const level = (objects) => `<level version="2">\n${web.floor}\n${objects}</level>`;

/** Each stored copy is out of date, and the project changes the player's speed, so a file that is not read shows. */
const cave = {
    "cave.jwp": `<project version="1"><level path="rooms/a #1 100%.jwl"/><level path="rooms/é.jwl"/><player run-speed="7"/></project>`,
    "rooms/a #1 100%.jwl": level(`<door id="east" x="3" y="1" to="é.jwl" at="west"/><pickup id="coin" x="1" y="0.5"/>`),
    "rooms/é.jwl": level(`<door id="west" y="1" to="a #1 100%.jwl" at="east"/><goal id="flag" x="9" y="1"/>
        <instance id="pile" prefab="../parts/pile.jwl" x="-4" y="3"/>
        <entity-type id="chest" library="../parts/types.jwl"/><marker id="loot" type="chest" x="2"><property name="open" type="bool" value="true"/></marker>
        <sprite id="s" image="../art/s.png" x="2" y="1" columns="2" frame="1"/>`),
    "parts/pile.jwl": `<level version="2"><instance id="inner" prefab="crate.jwl"/></level>`,
    "parts/crate.jwl": `<level version="2"><crate id="crate" angle="20"/></level>`,
    "parts/types.jwl": `<level version="2"><entity-type id="chest"><property name="gold" type="number" value="12"/></entity-type></level>`,
};
for (const [name, text] of Object.entries(cave)) web.put(`cave/${name}`, text);

test("it has the program's version, the licences, and no more of the repository", () => {
    assert.equal(archive, `jumpwright-${web.jumpwright("--version").trim().split(" ")[1]}.tgz`);
    assert.deepEqual(fs.readdirSync(installed), ["LICENSE", "README.md", "dist", "package.json"]);
    assert.match(fs.readFileSync(`${installed}/dist/licences.txt`, "utf8"), /Erin Catto[^]*TinyXML-2[^]*wasi-libc/);
});

test("the example agrees with the types, and a misuse does not", () => {
    web.put(
        "misuse.ts",
        `import { load } from "jumpwright";\n// @ts-expect-error\n(await load("a.jwl")).start().tick({ fly: true });`,
    );
    const options = "--strict --allowJs --checkJs --noEmit --skipLibCheck --target es2022 --module nodenext".split(" ");
    execFileSync(`${tools}/.bin/tsc`, [...options, "main.js", "misuse.ts"], { cwd: web.scratch, stdio: "inherit" });
});

test("the campaign plays to the desktop's hash", async () => {
    const [script] = web.storedRuns(web.campaign);
    const game = play((await load(web.campaign)).start(), script);
    const { hash, level, pickups, deaths, tick } = simulated(web.campaign, script);
    assert.deepEqual(
        [game.hash, game.level, game.pickups, game.deaths, game.ticks],
        [hash, level, pickups, deaths, tick],
    );
    assert.equal(level, "beacon.jwl");
});

test("a project, and a level of it, play alike from memory, a folder and a server", async () => {
    const bytes = new Map(Object.entries(cave).map(([name, text]) => [`./${name}`, new TextEncoder().encode(text)]));
    for (const file of ["cave.jwp", "rooms/a #1 100%.jwl"]) {
        const { hash, outcome, bodies } = simulated(`cave/${file}`, "right*150");
        assert.deepEqual([outcome, Object.keys(bodies).length], ["won", 1]);
        for (const source of [
            await load(file, { from: cave }),
            await load(file, { from: bytes }),
            await load(file, { from: `${web.scratch}/cave` }),
            await load(`${web.scratch}/cave/${file}`),
            await load(file, { from: `${server}/cave`, project: "cave.jwp" }),
        ]) {
            const game = play(source.start(), "right*150");
            assert.deepEqual([game.hash, game.won], [hash, true]);
            assert.deepEqual(game.objects().find(({ id }) => id === "loot").properties, { open: true, gold: 12 });
        }
    }
});

test("a game tells of its events, bodies, objects and picture", async () => {
    const source = await load("cave.jwp", { from: cave });
    const game = source.start();
    const story = [...game.tick({ jump: true })];
    while (game.level !== "rooms/é.jwl" && game.ticks < 200) story.push(...game.tick({ right: true }));
    assert.deepEqual(story.at(-1).id, "east");
    assert.ok(story.some(({ type, id }) => type === "land" && id === "floor"));

    play(game, "idle*10");
    const [crate, ...others] = game.bodies();
    assert.ok(others.length === 0 && crate.x === -4 && crate.y < 3 && crate.vy < -1 && crate.copy === 0);
    assert.ok(Math.abs(game.state().bodies[crate.id].y - crate.y) < 1e-5);
    assert.equal(game.player.facing, "right");
    const floor = {
        id: "floor",
        name: "",
        element: "box",
        x: 0,
        y: -0.5,
        angle: 0,
        width: 40,
        height: 1,
        properties: {},
    };
    assert.deepEqual(game.objects()[0], floor);
    assert.deepEqual(
        [game.attribute("west", "at"), game.attribute("west", "no"), game.attribute("no", "x")],
        ["east", null, null],
    );

    const view = { x: 0, y: 0, scale: 10, width: 200, height: 100 };
    assert.deepEqual(source.images, ["art/s.png"]);
    assert.ok(game.draw(view).some(({ art }) => art === "missing"));
    assert.throws(() => source.setImageSize("art/s.png", 0, 8), RangeError);
    source.setImageSize("art/s.png", 20, 8);
    const items = game.draw(view);
    assert.deepEqual(items.find(({ image }) => image === "art/s.png").area, [10, 0, 10, 8]);
    const arts = items.filter(({ art }) => art).map(({ art }) => art);
    assert.ok(arts.includes("crate") && arts.every((art) => fs.existsSync(`${installed}/dist/art/${art}.svg`)));

    game.end();
    assert.throws(() => game.tick(), /ended/);
    assert.throws(() => game.attribute("west", "at"), /ended/);
    assert.equal(source.start().attribute("east", "at"), "west");
});

test("errors name the file, line and cause", async () => {
    const joint = `<joint type="weld" a="floor" b="lift"/>`;
    await assert.rejects(load("no.jwl", { from: {} }), { message: "no.jwl: there is no such file [cannot-read]" });
    await assert.rejects(load(`${server}/no.jwl`), { file: "no.jwl", reason: "the server answers 404" });
    await assert.rejects(load(`${web.scratch}/cave`), { file: "cave", reason: "it is not a file" });
    await assert.rejects(load("a/b.jwl", { from: { "a/b.jwl": level("<box") } }), { file: "a/b.jwl", line: 3 });
    await assert.rejects(load("a.jwp", { from: { "a.jwp": `<project version="1"/>` } }), {
        file: "a.jwp",
        code: "no-levels",
    });
    await assert.rejects(load("cave.jwp", { from: cave, wasm: `${web.scratch}/main.js` }), JumpwrightError);
    const source = await load("a.jwl", { from: { "a.jwl": level(joint) } });
    assert.throws(() => source.start(), { name: "JumpwrightError", message: /^a\.jwl:3: .*lift.* \[missing-body\]$/ });

    for (const [text, line, code] of [
        [level(joint), 3, "missing-body"],
        [undefined, 3, "missing-level"],
    ]) {
        const game = (await load("cave.jwp", { from: { ...cave, "rooms/é.jwl": text } })).start();
        assert.equal(game.error, null);
        const { error } = play(game, "right*60");
        assert.deepEqual(
            [error.file, error.line, error.code],
            [text ? "rooms/é.jwl" : "rooms/a #1 100%.jwl", line, code],
        );
    }
});

test("keys win the Phaser example, with the desktop's hash", async (context) => {
    const { page, picture, byKeys } = await web.open(context, browser, `${server}/index.html`, {
        viewport: { width: 960, height: 480 },
        realTime: true,
    });
    await page.evaluate(async () => void (window.example = await import("./main.js")));
    await page.waitForFunction(() => window.example.game.ticks > 0);
    // From here on the test is Phaser's clock.
    const begun = await page.evaluate(() => (window.example.phaser.loop.stop(), window.example.game.ticks));
    const frames = (count) =>
        page.evaluate((count) => {
            const { phaser, game } = window.example;
            for (const end = game.ticks + count; game.ticks < end && !game.won;)
                phaser.headlessStep(performance.now(), 1000 / 120);
            return { ticks: game.ticks, won: game.won, hash: game.hash };
        }, count);

    let state;
    const played = [`idle*${begun}`];
    for (const word of web.storedRuns(`${web.scratch}/meadow.jwl`)[0].split(" ")) {
        const [names, count] = word.split("*");
        for (const button of ["right", "jump"]) await byKeys(button, names.includes(button));
        const before = state?.ticks ?? begun;
        state = await frames(Number(count));
        played.push(`${names}*${state.ticks - before}`);
    }
    assert.deepEqual([state.won, state.hash], [true, simulated("meadow.jwl", played.join(" ")).hash]);

    await page.evaluate(() => window.example.phaser.step(performance.now(), 0));
    const { data, width } = await picture();
    const isWarm = (x, y) => data[4 * (y * width + x)] > 220 && data[4 * (y * width + x) + 2] < 160;
    const { x, y } = await page.evaluate(() => window.example.game.player);
    assert.ok(
        isWarm(Math.round(480 + (x - 8) * 48), Math.round(240 - (y + 0.15 - 2) * 48)),
        "the player is not shown in its place",
    );
    assert.ok(!isWarm(288, 312) && isWarm(408, 130), "the coins that show are not those that are left");
    if (process.env.JW_SCREENSHOT) await page.screenshot({ path: process.env.JW_SCREENSHOT });
});
