// The languages in which strangers can meet, each by its own name.

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  nl: "Nederlands",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
};

/** The first of the browser's languages that is on offer. @param {string[]} [offered] */
export function likelyLanguage(offered = Object.keys(LANGUAGES)) {
  return (
    navigator.languages.map((tag) => tag.split("-")[0]).find((x) => offered.includes(x)) ?? "en"
  );
}
