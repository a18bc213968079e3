// Fitting a word on its card. board.css chooses the size, from the widths that are measured here.

import { h } from "../ui/dom.js";

const SOFT_HYPHEN = "\u00ad";
const SHORTEST_PIECE = 3;
const LONGEST_PIECE = 9;
// Before a consonant, or a cluster that is one sound, that has a vowel after it.
const SYLLABLE =
  /(?:sch[lmnrw]?|[cpst]h|[bcdfgkpt]r|[bfgkp]l|[b-df-hj-np-tv-zб-джзк-нп-тф-щβ-δζθκ-ξπρστφ-ψ])[aeiouyà-æè-ïò-öù-üаеёиіоуыэюяαεηιουω]/giu;
const NEVER_HYPHENATED =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Devanagari}\p{Extended_Pictographic}]/u;
// These may break after any character, with no hyphen.
const SQUARE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]{5,}$/u;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

ruler.font = `700 100px ${getComputedStyle(document.documentElement).getPropertyValue("--card-font")}`;

/** @param {string} word @param {string} lang */
export function lettering(word, lang) {
  const words = word.split(" ");
  const parts = words.map((each) => (NEVER_HYPHENATED.test(each) ? [each] : pieces(each)));
  const hyphenated = parts
    .flatMap((part) => part.map((piece, index) => (index < part.length - 1 ? `${piece}-` : piece)))
    .flatMap(halves);
  return h(
    "span",
    {
      class: "word",
      lang,
      dir: "auto",
      "--whole": widest(words),
      "--piece": widest(hyphenated),
      "--lines": hyphenated.length,
    },
    parts.map((part) => part.join(SOFT_HYPHEN)).join(" "),
  );
}

/**
 * Cuts a long word into pieces of about equal length. Browsers can hyphenate too, but not in
 * every language, and they do not say where, which the size depends on.
 * @param {string} word
 * @returns {string[]}
 */
function pieces(word) {
  const letters = [...word];
  if (letters.length <= LONGEST_PIECE) return [word];
  const even = letters
    .slice(0, Math.round(letters.length / Math.ceil(letters.length / LONGEST_PIECE)))
    .join("").length;
  const [cut = even] = [...word.matchAll(SYLLABLE)]
    .map(({ index }) => index)
    .filter((index) => index >= SHORTEST_PIECE && Math.abs(index - even) <= SHORTEST_PIECE)
    .sort((a, b) => Math.abs(a - even) - Math.abs(b - even));
  return [word.slice(0, cut), ...pieces(word.slice(cut))];
}

/** @param {string} piece */
function halves(piece) {
  if (!SQUARE.test(piece)) return [piece];
  const half = Math.ceil(piece.length / 2);
  return [piece.slice(0, half), piece.slice(half)];
}

/** In ems. @param {string[]} texts */
function widest(texts) {
  return Math.max(...texts.map((text) => ruler.measureText(text.toUpperCase()).width)) / 100;
}
