// What page.html puts around every page: the masthead, and the footer with the choice of language.

import { byId, render } from "./dom.js";
import { select } from "./forms.js";
import { chooseLanguage, LANGUAGES, language, t } from "./language.js";

export function fillFrame() {
  document.documentElement.lang = language;
  byId("site").setAttribute("aria-label", t("Site"));
  byId("rules-link").textContent = t("Rules");
  byId("account-link").textContent = t("Account");
  byId("theme").setAttribute("aria-label", t("Switch between light and dark"));

  const footer = byId("footer");
  render(footer, [
    select(t("Language of the interface"), "interface", Object.entries(LANGUAGES), language),
  ]);
  for (const option of footer.querySelectorAll("option")) option.lang = option.value;
  footer.onchange = ({ target }) => chooseLanguage(/** @type {HTMLSelectElement} */ (target).value);
}
