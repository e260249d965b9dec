import type { State, Status } from "../core/module.js";

declare global {
    interface Window {
        /** For scripts around the game. Each waits until it has loaded. */
        jumpwright: { simulate(script: string): Promise<State>; status(): Promise<Status> };
        /** What the data scripts call. */
        jumpwrightData?: (number: number, base64: string) => void;
    }
    interface Navigator {
        keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
    }
}
