/** The title, full screen and downloads. */

function enterFullScreen() {
    const enter = () => document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
    // A finger's touch is a gesture only once it lifts.
    if (navigator.userActivation?.isActive !== false) enter();
    else window.addEventListener("pointerup", enter, { once: true, signal: AbortSignal.timeout(1000) });
}

/**
 * @param {import("../core/core.js").Core} core
 * @returns {import("../core/module.js").WindowCalls}
 */
export function windowCalls(core) {
    return {
        showTitle(title) {
            document.title = core.textAt(title) || document.title;
        },
        isFullScreen: () => !!document.fullscreenElement,
        setFullScreen(wanted) {
            if (wanted) enterFullScreen();
            else if (document.fullscreenElement) document.exitFullscreen();
        },
        saveFile(name, text) {
            const href = URL.createObjectURL(new Blob([core.textAt(text)], { type: "application/octet-stream" }));
            Object.assign(document.createElement("a"), { href, download: core.textAt(name) }).click();
            setTimeout(() => URL.revokeObjectURL(href), 60_000);
        },
    };
}
