// What stands in front of the page until it is answered.

/** @import { Child } from "./dom.js" */
import { h, render } from "./dom.js";
import { rememberLayout } from "./fingers.js";
import { button } from "./forms.js";
import { t, tc } from "./language.js";

/**
 * Asks before something that cannot be undone.
 * @param {string} question Says what will be lost.
 * @param {string} deed The label of the button that goes ahead.
 */
export function confirmed(question, deed) {
  return openDialog({ role: "alertdialog", "aria-label": question }, (close) => [
    h("p", {}, question),
    h(
      "div",
      { class: "row" },
      button(t("Cancel"), () => close(false), { autofocus: true }),
      button(deed, () => close(true), { class: "danger" }),
    ),
  ]);
}

/** @param {string} src @param {string} description */
export function enlarge(src, description) {
  return openDialog({ "aria-label": description }, (close) => [
    h("img", { src, alt: description }),
    button(tc("close a dialog", "Close"), () => close(false)),
  ]);
}

/** A question about one page must not be answered on another. */
export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/**
 * @param {Record<string, string>} attributes
 * @param {(close: (answer: boolean) => void) => Child[]} content
 * @returns {Promise<boolean>} False after Escape.
 */
function openDialog(attributes, content) {
  const dialog = document.createElement("dialog");
  for (const [name, value] of Object.entries(attributes)) dialog.setAttribute(name, value);
  /** @param {boolean} answer */
  function close(answer) {
    rememberLayout();
    dialog.close(String(answer));
  }
  render(dialog, [h("div", { class: "stack" }, content(close))]);
  rememberLayout();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "true");
    };
  });
}
