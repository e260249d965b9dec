/** The other side of JW_EXPORT and JW_IMPORT in game/hosts/web. */

/** In the module's memory. */
type Address = number;
/** The address of a HostText. */
type Text = number;
/** 0 or 1. */
type Flag = number;

/** Each answers with JSON. */
export interface RunReports {
    reportRun(run: Address): void;
    reportProgress(run: Address): void;
    reportBodies(run: Address): void;
    reportObjects(run: Address): void;
    reportAttribute(run: Address): void;
}

/** Texts go in with Core.put(), and come out with Core.answer(). */
export interface Exports extends RunReports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    putText(size: number): Address;

    addFile(): void;
    addSheet(width: number, height: number, milliseconds: number): void;
    open(): Flag;
    surveyFiles(): void;
    reportRefusal(): void;
    simulate(): Flag;
    startRun(): Address;
    endRun(run: Address): void;
    tickRun(run: Address, buttons: number): void;
    drawRun(run: Address, x: number, y: number, scale: number, width: number, height: number): void;

    startGame(storage: boolean, audio: boolean, fullScreen: boolean, lessMotion: boolean, fingers: boolean): void;
    pressKey(repeated: boolean): Flag;
    releaseKey(): void;
    pressPointer(id: number, x: number, y: number): void;
    movePointer(id: number, x: number, y: number): void;
    liftPointer(id: number): void;
    turnWheel(notches: number): void;
    releaseAll(): void;
    hide(): void;
    addPad(x: number, y: number, buttons: number): void;
    frame(): void;
    draw(width: number, height: number, pixelRatio: number): void;
    forgetTextures(): void;
    status(): void;
}

export interface PaintingCalls {
    averageColour(part: Address): number;
    textWidth(text: Text, height: number, bold: Flag): number;
    placeArt(slot: Address, art: number, width: number, height: number, repeats: Flag): void;
    placePart(slot: Address, part: Address, halvings: number, repeats: Flag): void;
    placeText(slot: Address, text: Text, width: number, height: number, pixels: number, bold: Flag, centred: Flag): void;
    paint(vertices: Address, vertexCount: number, batches: Address, batchCount: number): void;
}

export interface StorageCalls {
    readStored(name: Text): boolean;
    writeStored(name: Text, text: Text): boolean;
    removeStored(name: Text): void;
}

export interface WindowCalls {
    showTitle(title: Text): void;
    isFullScreen(): boolean;
    setFullScreen(wanted: Flag): void;
    saveFile(name: Text, text: Text): void;
}

export interface AudioCalls {
    prepareSound(file: Text): void;
    playEffect(file: Text, gain: number, pan: number): void;
    stopEffects(): void;
    pauseEffects(paused: Flag): void;
    playMusic(file: Text, gain: number, fadeSeconds: number): void;
    setMusicGain(gain: number): void;
    pauseMusic(paused: Flag): void;
}

export interface HostCalls extends PaintingCalls, StorageCalls, WindowCalls, AudioCalls {
    answer(text: Text): void;
    seconds(): number;
    translate(english: Text): void;
    decimalPoint(): void;
    typedBy(key: Text): boolean;
}

/** What `jumpwright simulate` prints; docs/command-line.md has the rest of its members. */
export interface State {
    tick: number;
    outcome: "won" | "running";
    hash: string;
    events: { tick: number; type: string; id: string | null }[];
    [member: string]: unknown;
}

/** Where the game in a page stands. */
export interface Status {
    screen: "title" | "playing" | "paused" | "options" | "keys" | "levels" | "question" | "ending";
    /** The labels of the menu that shows. */
    menu: string[];
    /** Where the touch controls are in the page, by the names of their buttons. */
    controls: Record<string, [x: number, y: number]>;
    /** These come once a level has begun. */
    level?: string;
    tick?: number;
    won?: boolean;
    player?: [x: number, y: number];
}

/** Art by its name in resources/art, or a part of a sheet. */
type Picture = { smooth: boolean } & (
    | { art: string }
    | { sheet: number; area: [x: number, y: number, width: number, height: number] }
);

/** As game/draw/draw_list.h, which says what each type's points are. */
export type DrawItem = { colour: string; points: [x: number, y: number][] } & (
    | { type: "block" | "polygon" }
    | { type: "line"; width: number }
    | ({ type: "picture" | "pattern" } & Picture)
    | { type: "text"; text: string; height: number; bold: boolean; centred: boolean }
);
