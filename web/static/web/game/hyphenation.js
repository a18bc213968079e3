// Where a word may be broken, by TeX's patterns for its language. Browsers can hyphenate too, but
// not all of them in every language, and they do not say where, which a word's size depends on.

export const SOFT_HYPHEN = "\u00ad";
const LANGUAGES = ["de", "en", "es", "fr", "nl"];

/** Null while loading, or if that failed. @type {Map<string, ((text: string) => string) | null>} */
const hyphenators = new Map();

/**
 * Null for a language whose patterns are not here. They are fetched when first asked for.
 * @param {string} word @param {string} tag @param {() => void} onload
 */
export function syllables(word, tag, onload) {
  const language = tag.split("-")[0].toLowerCase();
  if (LANGUAGES.includes(language) && !hyphenators.has(language)) {
    hyphenators.set(language, null);
    import(`../vendor/hyphen/${language}.js`).then(
      ({ hyphenateSync }) => {
        hyphenators.set(language, hyphenateSync);
        onload();
      },
      () => {}, // the word is then set as in any other language
    );
  }
  return hyphenators.get(language)?.(word).split(SOFT_HYPHEN) ?? null;
}
