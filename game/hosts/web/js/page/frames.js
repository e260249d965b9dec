/** Runs the game once for each picture that the screen shows. */
import { feedPads } from "./pointers.js";

/**
 * The game's time. A frame begins at the moment of the screen's refresh, however late its callback comes, so motion is
 * even at any rate.
 */
export class FrameClock {
    #lateness = 0;
    #last = 0;

    /** @param {number} refresh */
    beginFrame(refresh) {
        this.#lateness = performance.now() - refresh;
    }

    seconds() {
        return (this.#last = Math.max(this.#last, (performance.now() - this.#lateness) / 1000));
    }
}

/**
 * @param {import("../core/module.js").Exports} game
 * @param {object} page
 * @param {import("./screen.js").Screen} page.screen
 * @param {FrameClock} page.clock
 * @param {() => void} page.padPressed
 * @param {(error: unknown) => void} page.stopped
 */
export function runFrames(game, { screen, clock, padPressed, stopped }) {
    /** @param {number} refresh */
    const frame = (refresh) => {
        try {
            clock.beginFrame(refresh);
            if (!screen.isLost && !document.hidden) {
                if (feedPads(game)) padPressed();
                game.frame();
                screen.show(game);
            }
            requestAnimationFrame(frame);
        } catch (error) {
            stopped(error);
        }
    };
    requestAnimationFrame(frame);

    const hide = () => {
        game.releaseAll();
        game.hide();
    };
    document.addEventListener("visibilitychange", () => document.hidden && hide());
    window.addEventListener("pagehide", hide);
    screen.canvas.addEventListener("webglcontextlost", hide);
    window.addEventListener("blur", () => game.releaseAll());
}
