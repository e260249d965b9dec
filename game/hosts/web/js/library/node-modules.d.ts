/** The little of Node that node.js uses. All of its types would change the globals of the page's scripts too. */

declare module "node:fs/promises" {
    export function readFile(file: URL): Promise<Uint8Array>;
    export function readdir(folder: URL): Promise<string[]>;
    export function stat(file: URL): Promise<{ size: number; isFile(): boolean }>;
}

declare module "node:url" {
    export function pathToFileURL(path: string): URL;
}
