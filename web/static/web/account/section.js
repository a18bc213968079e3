// The pieces that the account page is made of.

/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { locale, t } from "../ui/language.js";

/** @param {string} title @param {string | null} note @param {...(Child | Child[])} content */
export function section(title, note, ...content) {
  return h(
    "section",
    { class: "panel stack", "aria-label": title },
    h("h2", {}, title),
    note && h("p", {}, note),
    ...content,
  );
}

/** Something, with the button that ends it. @param {Child[]} about @param {string} deed @param {() => unknown} act */
export function entry(about, deed, act) {
  return form(act, { class: "inline entry" }, h("div", {}, about), h("button", {}, deed));
}

export function username() {
  return input(t("Username"), "username", {
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });
}

/** @param {string} label @param {string} name @param {"new" | "current"} kind */
export function password(label, name, kind) {
  return input(label, name, { required: true, type: "password", autocomplete: `${kind}-password` });
}

/** @param {string} moment */
export function day(moment) {
  return new Date(moment).toLocaleDateString(locale, { dateStyle: "medium" });
}
