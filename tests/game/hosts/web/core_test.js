// The module and its loader, without a page.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Core } from "../../../../game/hosts/web/js/core/core.js";
import * as web from "./browser.js";

const load = () => Core.load(fs.readFileSync(`${web.build}/share/jumpwright/web/player.wasm`));

test("a run gives the desktop's states, and a draw list", async () => {
    const objects = `${web.floor}<sprite id="s" image="../art/s.png" x="2" y="1" columns="2" frame="1"/>
        <pickup id="coin" x="1" y="0.6"/>`;
    const file = web.putLevel("levels/a.jwl", objects);
    const core = await load();
    core.addFile("/levels/a.jwl", fs.readFileSync(file));
    core.addSheet("/art/s.png", { width: 20, height: 8 });
    core.open("/levels/a.jwl");
    const run = core.start();
    for (const line of web.jumpwright("simulate", file, "--input", "right*30", "--trace").trim().split("\n")) {
        run.tick({ right: true });
        assert.deepEqual(run.state(), JSON.parse(line));
    }
    assert.equal(run.state().pickups, 1);

    const items = run.draw({ x: 0, y: 0, scale: 10, width: 200, height: 100 });
    const { area, points } = items.find((item) => item.sheet === 0);
    assert.deepEqual({ area, points }, { area: [10, 0, 10, 8], points: [[115, 35], [125, 35], [115, 45]] });
    assert.ok(items.some((item) => item.art === "hero-body"));
    run.end();
    assert.throws(() => run.tick(), /ended/);
});

test("what cannot be played is refused with its file and line", async () => {
    const core = await load();
    assert.throws(() => core.start(), /Open a level/);
    assert.throws(() => core.open("/none.jwl"), /none\.jwl.*cannot-read/);
    core.addFile("/bad.jwl", `<level version="1">\n<box id="b" width="-1"/></level>`);
    core.open("/bad.jwl");
    assert.throws(() => core.start(), /bad\.jwl:2/);
});
