/** The player's language, if the game has it. */

export class Language {
    /** @type {Map<string, string>} */
    #words;

    /** @param {Record<string, Record<string, string>>} catalogues By language tag, and then by the English text. */
    constructor(catalogues) {
        const known = ["en", ...Object.keys(catalogues)];
        /** @param {string} wanted */
        const tagFor = (wanted) => known.find((tag) => tag.split("-")[0] === wanted.split("-")[0].toLowerCase());
        this.tag = navigator.languages.map(tagFor).find(Boolean) ?? "en";
        this.#words = new Map(Object.entries(catalogues[this.tag] ?? {}));
        this.decimalPoint = (1.5).toLocaleString(this.tag).charAt(1);
    }

    /** @param {string} english */
    say(english) {
        return this.#words.get(english) ?? english;
    }
}
