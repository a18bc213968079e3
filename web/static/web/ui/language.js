// The interface's language: the player's choice, or else the browser's. The sentences are in
// web/locale, where `make messages` gathers them; so each must be a literal, and whole.

/** @import { Child } from "./dom.js" */
/** @typedef {Record<string, string | number | null | undefined>} Values */

const SLOT = "fieldoffice.language";

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  nl: "Nederlands",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
};

/** The player's choice, then the browser's, whether or not the interface has them. */
export const wantedLanguages = [localStorage.getItem(SLOT) ?? "", ...navigator.languages]
  .filter(Boolean)
  .map((tag) => tag.split("-")[0].toLowerCase());

export const language = wantedLanguages.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

/** With the browser's region, which decides the order of a date. */
export const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** English is better than no page, so a failure leaves it empty. @type {Record<string, string[]>} */
const messages =
  language === "en"
    ? {}
    : await fetch(`/messages/${language}.json`)
        .then((answer) => answer.json())
        .catch(() => ({}));
const plurals = new Intl.PluralRules(language);

/** @param {string} code */
export function chooseLanguage(code) {
  localStorage.setItem(SLOT, code);
  location.reload();
}

/** A sentence, with a value for each {name} in it. @param {string} text @param {Values} [values] */
export function t(text, values = {}) {
  return filled(messages[text]?.[0] ?? text, values).join("");
}

/** @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function tn(one, many, count, values = {}) {
  const form = plurals.select(count) === "one" ? 0 : 1;
  return filled((messages[one] ?? [one, many])[form], { count, ...values }).join("");
}

/** For a word that has several translations. @param {string} context @param {string} text */
export function tc(context, text) {
  return messages[`${context}\u0004${text}`]?.[0] ?? text;
}

/** As `t`, where values may be elements. @param {string} text @param {Record<string, Child>} values */
export function richly(text, values) {
  return filled(messages[text]?.[0] ?? text, values);
}

/** @template T @param {string} sentence @param {Record<string, T>} values @returns {(string | T)[]} */
function filled(sentence, values) {
  return sentence.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
}
