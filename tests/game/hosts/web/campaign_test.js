// The published campaign, from a disk and from a server in a frame.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import * as web from "./browser.js";

const browser = await web.launch();
after(() => browser.close());
const onDisk = web.publish(web.campaign, "campaign");
// Another port is another origin, as a portal's page and its games have.
web.put(
    "portal.html",
    `<link rel="icon" href="data:,"><body style="margin:0;height:3000px"><iframe src="${await web.serve()}/campaign/index.html"
     style="border:0;width:480px;height:270px"></iframe>`,
);
const inFrame = `${await web.serve()}/portal.html`;

const firstLevel = path.join(path.dirname(web.campaign), "landing.jwl");
const secondLevel = "wood.jwl";
const [firstRun] = web.storedRuns(firstLevel);
const released = path.join(web.source, "tests/game/replay/frozen");
const onDesktop = (file, script) => JSON.parse(web.jumpwright("simulate", file, "--input", script));

for (const [place, url] of Object.entries({ onDisk, inFrame })) {
    test(`${place}: keys cross a level, and Continue goes on after a reload`, async (t) => {
        const game = await web.open(t, browser, url);
        assert.deepEqual((await game.step(1)).menu, ["New game", "Options"]);
        await game.page.mouse.click(2, 2);
        await game.choose("New game");
        assert.equal((await game.play(firstRun, game.byKeys)).level, secondLevel);
        assert.equal(await game.page.evaluate(() => scrollY), 0);

        await game.page.reload();
        await game.step(1);
        await game.page.mouse.click(2, 2);
        await game.choose("Continue");
        const { screen, level } = await game.step(2);
        assert.deepEqual([screen, level], ["playing", secondLevel]);
    });

    test(`${place}: two fingers cross a level`, async (t) => {
        const game = await web.open(t, browser, url, { hasTouch: true, isMobile: place === "onDisk" });
        await game.step(1);
        for (let y = 100; (await game.step(1)).screen === "title" && y < 270; y += 8)
            await game.page.touchscreen.tap(300, y);
        const { controls } = await game.step(0);
        const device = await game.page.context().newCDPSession(game.page);
        const fingers = new Map();
        const byFingers = (button, down) => {
            const [x, y] = controls[button];
            const finger = { id: Object.keys(controls).indexOf(button), x, y };
            if (down) fingers.set(button, finger);
            else fingers.delete(button);
            const touchPoints = down ? [...fingers.values()] : [finger];
            return device.send("Input.dispatchTouchEvent", { type: down ? "touchStart" : "touchEnd", touchPoints });
        };
        assert.equal((await game.play(firstRun, byFingers)).level, secondLevel);
    });

    test(`${place}: the whole game's run gives what the desktop prints`, async (t) => {
        const game = await web.open(t, browser, url);
        assert.ok(web.storedRuns(web.campaign).length > 0);
        for (const each of ["", ...web.storedRuns(web.campaign)])
            assert.deepEqual(await game.simulate(each), onDesktop(web.campaign, each));
        await assert.rejects(game.simulate("sideways*3"), /sideways/);
    });
}

for (const file of [firstLevel, ...fs.readdirSync(released).map((name) => path.join(released, name))]) {
    test(`${path.basename(file)} gives the desktop's hash for each stored run, and the desktop's picture`, async (t) => {
        const game = await web.open(t, browser, web.publish(file, "lone"), { viewport: { width: 800, height: 450 } });
        assert.ok(web.storedRuns(file).length > 0);
        for (const script of web.storedRuns(file)) assert.deepEqual(await game.simulate(script), onDesktop(file, script));
        await game.step(3);
        const unlike = web.unlikePixels(await game.picture(), web.desktopPicture(file, 800, 450, 3));
        t.diagnostic(`${unlike} pixels differ`);
        assert.ok(unlike < 100);
    });
}

test("doors between folders, prefabs, what a project shares, and an import play as on the desktop", async (t) => {
    web.putLevel("cave/parts/heap.jwl", `<crate id="low" y="0.5"/><note id="why" text="A heap"/><crate id="high" x="0.3" y="1.6"/>`);
    const ground = `<terrain id="ground" materials="ice" x="-5"><row row="0" cells="1*30"/></terrain><player id="hero" y="0.6"/>`;
    const hall = web.putLevel("cave/hall.jwl", `${ground}<note id="n" text="To do"/><pickup id="coin" x="1" y="0.6"/>
        <door id="out" x="4" y="1" to="./deep/../deep/pit.jwl" at="in"/>`);
    web.putLevel("cave/deep/pit.jwl", `${ground}<door id="in" x="2" y="1" to="../hall.jwl" at="out"/>
        <instance id="heap" prefab="../parts/heap.jwl" x="7"/><goal id="flag" x="6" y="1"/>`);
    const project = web.put("cave/cave.jwp", `<project version="1"><level path="hall.jwl"/><level path="./deep/pit.jwl"/>
        <player id="hero" run-speed="4.5"/><material id="ice" friction="0.02"/></project>`);
    const map = web.put("cave/map.tmx", `<map version="1.10" orientation="orthogonal" width="9" height="9" tilewidth="24" tileheight="24">
        <objectgroup id="1" name="things"><object id="1" type="box" x="0" y="100" width="200" height="17" rotation="3"/>
        <object id="2" type="player" x="31" y="50" width="20" height="30"/></objectgroup></map>`);
    for (const [file, level] of [[project, "./deep/pit.jwl"], [hall, "./deep/pit.jwl"], [map]]) {
        const game = await web.open(t, browser, web.publish(file, "cave-game"));
        const state = await game.simulate("right*200");
        assert.deepEqual(state, onDesktop(file, "right*200"));
        assert.ok(level ? state.level === level : state.player.x > 3);
    }
});
