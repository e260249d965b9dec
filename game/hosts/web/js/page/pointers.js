/** The mouse, fingers and gamepads. */

/** As Playable::mouse. */
const mouse = -1;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("../core/module.js").Exports} game
 */
export function feedPointers(canvas, game) {
    /** @param {PointerEvent} event */
    const idOf = (event) => (event.pointerType === "mouse" ? mouse : event.pointerId & 0x7fffffff);
    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        window.focus(); // A frame has no keys until it asks.
        if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
        game.pressPointer(idOf(event), event.clientX, event.clientY);
    });
    canvas.addEventListener("pointermove", (event) => game.movePointer(idOf(event), event.clientX, event.clientY));
    canvas.addEventListener("pointerup", (event) => game.liftPointer(idOf(event)));
    canvas.addEventListener("pointercancel", (event) => game.liftPointer(idOf(event)));
    canvas.addEventListener(
        "wheel",
        (event) => {
            if (event.ctrlKey) return;
            event.preventDefault();
            game.turnWheel(event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
        },
        { passive: false },
    );
    // A finger that rests on a button must bring up no menu or magnifying glass.
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

function connectedPads() {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        return []; // The page around the frame forbids them, or the connection is not secure.
    }
}

/**
 * Before each frame. Returns whether a button is down.
 * @param {import("../core/module.js").Exports} game
 */
export function feedPads(game) {
    let anyDown = false;
    for (const { axes, buttons } of document.hasFocus() ? connectedPads() : []) {
        const down = buttons.slice(0, 16).reduce((bits, { pressed }, place) => bits | (Number(pressed) << place), 0);
        game.addPad(axes[0] ?? 0, -(axes[1] ?? 0), down);
        anyDown ||= down !== 0;
    }
    return anyDown;
}
