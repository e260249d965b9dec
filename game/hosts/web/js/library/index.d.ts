/** Jumpwright's levels and projects for a game of your own. Metres, seconds, degrees counter-clockwise, y up. */

/** Levels, projects, prefabs and libraries of types, by their paths. Bytes are UTF-8. */
export type Files = ReadonlyMap<string, string | Uint8Array> | Readonly<Record<string, string | Uint8Array>>;

export interface LoadOptions {
    /** What `file` is a path in: files in memory, a folder in Node, or a base URL. By default the file's own folder. */
    from?: Files | string | URL;
    /** For a level at a URL, the path of the project that lists it. Anywhere else that is found without help. */
    project?: string;
    /** The package's jumpwright.wasm, if it does not lie where the package has it. */
    wasm?: string | URL | Uint8Array<ArrayBuffer>;
}

/** Reads a .jwl or .jwp file with every level, prefab and library that it leads to. Rejects with a JumpwrightError. */
export function load(file: string | URL, options?: LoadOptions): Promise<Source>;

export const ticksPerSecond: 60;

/** Its `message` is "FILE:LINE: REASON [CODE]". */
export class JumpwrightError extends Error {
    private constructor();
    /** A path in `from`. */
    readonly file: string;
    /** 0 if it has none. */
    readonly line: number;
    /** As `jumpwright check` prints it, such as "missing-body". */
    readonly code: string;
    /** In English. */
    readonly reason: string;
}

/** A level or project that has been read. */
export interface Source {
    /** Of the images that its levels show, the paths in `from`. */
    readonly images: readonly string[];
    /** Lets draw lists show one of those; until then they have the art "missing" in its place. In pixels, and once. */
    setImageSize(image: string, width: number, height: number): void;
    /** A new playthrough. Throws the first level's first error. */
    start(): Game;
}

/** Plays exactly as the editor does. Each member tells how things stand after the last tick. */
export interface Game {
    /** Advances by a sixtieth of a second, and gives `events`. A door leads on within the tick. */
    tick(held?: Buttons): readonly GameEvent[];

    readonly events: readonly GameEvent[];
    readonly ticks: number;
    readonly won: boolean;
    readonly deaths: number;
    readonly pickups: number;
    /** Where the player is: its path in the project, or from the first level's folder. */
    readonly level: string;
    /** Why the door that the player took leads nowhere. The level then goes on without the player. */
    readonly error: JumpwrightError | null;
    /** Null in a level without one. */
    readonly player: Player | null;
    /** That of `jumpwright simulate`. */
    readonly hash: string;

    /** The kinematic and dynamic bodies, enemies and walkers that are not gone. */
    bodies(): Body[];
    /** Those of the player's level, as they were placed, in the order of its file. */
    objects(): LevelObject[];
    /** Any attribute of an object's element, defaults included, spelled as in the file. */
    attribute(id: string, key: string): string | null;
    /** The line that `jumpwright simulate --trace` prints for this tick. */
    state(): Readonly<State>;
    /** The game's picture, back to front. */
    draw(view: View): DrawItem[];
    /** Frees its memory without waiting for its Source to be dropped. Any further call throws. */
    end(): void;
}

export type Buttons = Partial<Record<"left" | "right" | "up" | "down" | "jump" | "fire" | "dash", boolean>>;

export interface Point {
    x: number;
    y: number;
}

export interface Pose extends Point {
    angle: number;
}

export interface Velocity {
    vx: number;
    vy: number;
}

/** Its place is that of its centre. */
export interface Player extends Point, Velocity {
    state: "idle" | "walk" | "jump" | "fall";
    facing: "left" | "right";
    grounded: boolean;
    climbing: boolean;
    dashing: boolean;
    /** Waiting to respawn. */
    dead: boolean;
    "hit-points": number;
}

export interface Body extends Pose, Velocity {
    id: string;
    /** Degrees a second. */
    spin: number;
    /** From 1 for each further copy that a spawn has made of that object. Those give only their pose. */
    copy: number;
}

export interface GameEvent extends Point {
    type:
        | "jump"
        | "land"
        | "death"
        | "respawn"
        | "pickup"
        | "checkpoint"
        | "trigger"
        | "release"
        | "won"
        | "break"
        | "shot"
        | "hit"
        | "defeat"
        | "spring"
        | "crumble"
        | "door"
        | "dash"
        | "hurt"
        | "key"
        | "unlock"
        | "turret-shot"
        | "spawn"
        | "teleport"
        | "sound";
    /** Of its object, in the level in which it happened. */
    id: string | null;
}

export interface LevelObject extends Pose {
    id: string;
    name: string;
    /** As in the file: "box", "crate", "goal", "marker" and so on. */
    element: string;
    /** 0 unless it is one rectangle. */
    width: number;
    height: number;
    /** The custom ones. A marker or region also has the defaults of its type. */
    properties: Record<string, string | number | boolean>;
}

export interface State {
    tick: number;
    outcome: "won" | "running";
    hash: string;
    /** In a project, and after a door. */
    level?: string;
    player: Player | null;
    bodies: Record<string, Omit<Body, "id" | "copy">>;
    enemies: Record<string, Omit<Body, "id" | "copy">>;
    walkers: Record<string, Omit<Body, "id" | "copy">>;
    /** The head, then each segment. */
    snakes: Record<string, [x: number, y: number][]>;
    shots: (Point & Velocity)[];
    "turret-shots": (Point & Velocity)[];
    copies: (Pose & { id: string })[];
    abilities: ("air-jump" | "wall-jump" | "dash" | "shot")[];
    /** How many of each colour. */
    keys: Record<string, number>;
    pickups: number;
    deaths: number;
    /** The ids of what has been collected, removed, defeated or broken. */
    gone: string[];
    /** The ids of the triggers, plates, levers and logic gates that are on. */
    on: string[];
    /** Without "jump", "land" and "respawn". */
    events: { tick: number; type: GameEvent["type"]; id: string | null }[];
}

/** Its centre in the world, its pixels a metre, and its size in pixels. */
export interface View extends Point {
    scale: number;
    width: number;
    height: number;
}

/** The package's art/NAME.svg, or an area of one of Source.images. `colour` tints it. */
export type Picture = { smooth: boolean } & (
    { art: string } | { image: string; area: [x: number, y: number, width: number, height: number] }
);

/**
 * `colour` is "#rrggbb" or "#rrggbbaa". `points` are pixels from the top left:
 * - of a block, which is an upright box, and of a text's box: the top left and the bottom right;
 * - of a polygon: its outline, filled by the even-odd rule;
 * - of a picture: where its top left, top right and bottom left lie;
 * - of a pattern: those three for one copy, then the polygon that copies fill.
 */
export type DrawItem = { colour: string; points: [x: number, y: number][] } & (
    | { type: "block" | "polygon" }
    | { type: "line"; width: number }
    | ({ type: "picture" | "pattern" } & Picture)
    | { type: "text"; text: string; height: number; bold: boolean; centred: boolean }
);
