/** Keys by their place, and what is printed on them. */

const usSigns = {
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Semicolon: ";",
    Quote: "'",
    Backquote: "`",
    Backslash: "\\",
    Comma: ",",
    Period: ".",
    Slash: "/",
    IntlBackslash: "<",
};

export class Keyboard {
    #typed = new Map(Object.entries(usSigns));

    constructor() {
        // Few browsers tell the layout, and none in another host's frame. Key presses give it away too.
        if (window.top === window) {
            navigator.keyboard?.getLayoutMap().then(
                (layout) => layout.forEach((typed, code) => this.#typed.set(code, typed)),
                () => {},
            );
        }
    }

    /**
     * Nothing for a key that types nothing.
     * @param {string} code
     */
    typedBy(code) {
        const typed = this.#typed.get(code) ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
        return typed?.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
    }

    /** @param {import("../core/core.js").Core} core */
    feed(core) {
        const game = core.exports;
        window.addEventListener("keydown", (event) => {
            // The browser's shortcuts stay its own.
            if (!event.code || ((event.ctrlKey || event.altKey) && !/^(Control|Alt)/.test(event.code)) || event.metaKey)
                return;
            if (event.key.length === 1 && !event.shiftKey) this.#typed.set(event.code, event.key);
            core.put(event.code);
            if (game.pressKey(event.repeat)) event.preventDefault();
        });
        window.addEventListener("keyup", (event) => {
            core.put(event.code);
            game.releaseKey();
            // macOS tells of no key that comes up while Command is down.
            if (event.key === "Meta") game.releaseAll();
        });
    }
}
