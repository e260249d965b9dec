/** @typedef {import("./index.js").Game} PublicGame */
/** @typedef {import("./index.js").State} State */
/**
 * @typedef {Pick<PublicGame, "events" | "ticks" | "won" | "deaths" | "pickups" | "level">
 *     & {fault: import("./error.js").Fault | null}} Progress
 */

export const ticksPerSecond = 60;

/**
 * index.d.ts describes it.
 * @implements {PublicGame}
 */
export class Game {
    #source;
    #run;
    #progress;
    /** @type {State | undefined} Made when it is first wanted in a tick, since it holds every body. */
    #state;

    /**
     * @param {import("./source.js").Source} source
     * @param {import("../core/core.js").Run} run
     */
    constructor(source, run) {
        this.#source = source;
        this.#run = run;
        this.#progress = /** @type {Progress} */ (run.report("reportProgress"));
    }

    /** @type {PublicGame["tick"]} */
    tick(held) {
        this.#run.tick(held);
        this.#state = undefined;
        this.#progress = /** @type {Progress} */ (this.#run.report("reportProgress"));
        return this.events;
    }

    get events() {
        return this.#progress.events;
    }
    get ticks() {
        return this.#progress.ticks;
    }
    get won() {
        return this.#progress.won;
    }
    get deaths() {
        return this.#progress.deaths;
    }
    get pickups() {
        return this.#progress.pickups;
    }
    get level() {
        return this.#progress.level;
    }
    get error() {
        return this.#progress.fault && this.#source.errorOf(this.#progress.fault);
    }
    get player() {
        return this.state().player;
    }
    get hash() {
        return this.state().hash;
    }

    bodies() {
        return /** @type {import("./index.js").Body[]} */ (this.#run.report("reportBodies"));
    }

    objects() {
        return /** @type {import("./index.js").LevelObject[]} */ (this.#run.report("reportObjects"));
    }

    /** @type {PublicGame["attribute"]} */
    attribute(id, key) {
        return /** @type {string | null} */ (this.#run.report("reportAttribute", String(id), String(key)));
    }

    state() {
        return (this.#state ??= /** @type {State} */ (this.#run.report("reportRun")));
    }

    /** @type {PublicGame["draw"]} */
    draw(view) {
        return this.#run.draw(view).map((item) => {
            if (!("sheet" in item)) return item;
            const { sheet, ...rest } = item;
            return { ...rest, image: this.#source.sheets[sheet] };
        });
    }

    end() {
        this.#state = undefined;
        this.#run.end();
    }
}
