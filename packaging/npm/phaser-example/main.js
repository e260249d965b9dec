// Jumpwright plays the level, and Phaser shows it. The arrows walk, and Space jumps.
import { load, ticksPerSecond } from "jumpwright";
import * as Phaser from "phaser";

const pixelsPerMetre = 48;
/** @type {Record<string, string | undefined>} By element. */
const art = { player: "hero-body", crate: "crate", pickup: "coin", goal: "icon-star" };

export const game = (await load("meadow.jwl")).start();

class Level extends Phaser.Scene {
    /** @type {Map<string, Phaser.GameObjects.Image | Phaser.GameObjects.Rectangle>} By id. */
    shown = new Map();
    playerId = "";
    /** @type {Phaser.Types.Input.Keyboard.CursorKeys | undefined} */
    keys;
    ticksDue = 0;

    preload() {
        for (const [element, name] of Object.entries(art))
            this.load.svg(element, import.meta.resolve(`jumpwright/art/${name}.svg`), { width: 96, height: 96 });
    }

    create() {
        this.keys = this.input.keyboard?.createCursorKeys();
        this.cameras.main.centerOn(8 * pixelsPerMetre, -2 * pixelsPerMetre);
        for (const object of game.objects().filter(({ width }) => width > 0)) {
            const shape = art[object.element]
                ? this.add.image(0, 0, object.element)
                : this.add.rectangle(0, 0, 1, 1, 0x4f9a4a);
            this.shown.set(
                object.id,
                shape.setDisplaySize(object.width * pixelsPerMetre, object.height * pixelsPerMetre),
            );
            this.place(object.id, object);
            if (object.element === "player") this.playerId = object.id;
        }
    }

    /**
     * @param {number} _time
     * @param {number} milliseconds
     */
    update(_time, milliseconds) {
        const { keys } = this;
        // Whatever the screen's rate, the game ticks at its own.
        for (
            this.ticksDue += (milliseconds * ticksPerSecond) / 1000;
            this.ticksDue >= 1 && !game.won;
            --this.ticksDue
        ) {
            for (const { type, id } of game.tick({
                left: keys?.left.isDown,
                right: keys?.right.isDown,
                jump: keys?.space.isDown,
            })) {
                if (type === "pickup" && id) this.shown.get(id)?.destroy();
                if (type === "won")
                    this.add
                        .text(8 * pixelsPerMetre, -6 * pixelsPerMetre, "You won!", { font: "40px sans-serif" })
                        .setOrigin(0.5);
            }
        }
        for (const body of game.bodies()) this.place(body.id, body);
        if (game.player) this.place(this.playerId, { ...game.player, angle: 0 });
    }

    /**
     * Phaser's y points down, and its angles turn clockwise.
     * @param {string} id
     * @param {import("jumpwright").Pose} pose
     */
    place(id, { x, y, angle }) {
        this.shown
            .get(id)
            ?.setPosition(x * pixelsPerMetre, -y * pixelsPerMetre)
            .setAngle(-angle);
    }
}

export const phaser = new Phaser.Game({ width: 960, height: 480, backgroundColor: "#5fb4e8", scene: Level });
