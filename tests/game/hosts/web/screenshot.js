// Usage: screenshot.js TICK OUT.png. The published campaign in Chromium, at that tick of its first stored run.
import * as web from "./browser.js";

const [tick, picture] = process.argv.slice(2);
const buttons = web.storedRuns(web.campaign)[0].split(" ").flatMap((word) => {
    const [names, count = 1] = word.split("*");
    return Array(Number(count)).fill(names);
});

const browser = await web.launch();
const game = await web.open(null, browser, web.publish(web.campaign, "campaign"), { viewport: { width: 1280, height: 720 } });
await game.choose("New game");
await game.play(buttons.slice(0, Number(tick)).join(" "), game.byKeys);
await game.inside(() => window.step(1, 1e6));
await game.page.screenshot({ path: picture });
await browser.close();
