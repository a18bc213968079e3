// The tour's buttons, which fill the editors with a step and what earlier steps answered.

/** @import { Kept, Step } from "./steps.js" */
/** @import { useEditorContext } from "./vendor/graphiql.js" */
import { STEPS } from "./steps.js";
import { flushSync } from "./vendor/graphiql.js";

const SLOT = "fieldoffice.tour";
const advice = /** @type {HTMLElement} */ (document.getElementById("advice"));

/** @type {Kept} */
const kept = JSON.parse(sessionStorage.getItem(SLOT) ?? "{}");

const buttons = STEPS.map(({ title }, index) => {
  const button = document.createElement("button");
  button.textContent = `${index + 1}. ${title}`;
  button.disabled = true;
  return button;
});
document.getElementById("tour")?.append(...buttons);
advice.textContent = "Choose each step in turn, and run it with ▶ or Ctrl+Enter.";

/** @param {NonNullable<ReturnType<typeof useEditorContext>>} editors */
export function offerSteps({ queryEditor, variableEditor, headerEditor, responseEditor, addTab }) {
  if (!queryEditor || !variableEditor || !headerEditor || !responseEditor) return;
  mark(stepOf(queryEditor.getValue()));
  for (const [index, step] of STEPS.entries()) {
    buttons[index].disabled = false;
    buttons[index].onclick = () => {
      const written = queryEditor.getValue();
      const isOwnWork = written.trim() && !STEPS.some(({ query }) => query === written);
      if (isOwnWork) flushSync(addTab);
      const token = step.as && kept[step.as];
      queryEditor.setValue(step.query);
      variableEditor.setValue(asJson(step.variables?.(kept)));
      headerEditor.setValue(asJson(token && { Authorization: `Bearer ${token}` }));
      responseEditor.setValue("");
      // For Ctrl+Enter. On a phone it would only raise the keyboard.
      if (matchMedia("(pointer: fine)").matches) queryEditor.focus();
      mark(step);
      const missing = [step.as, ...(step.needs ?? [])].find((name) => name && !(name in kept));
      const source = STEPS.findIndex(({ keeps }) => missing && keeps?.[0] === missing);
      advice.textContent = missing
        ? `Run step ${source + 1} first.`
        : "Run it with ▶ or Ctrl+Enter.";
    };
  }
}

/** @param {string} query @param {{data?: unknown, errors?: unknown}} answer */
export function noteAnswer(query, { data, errors }) {
  const step = stepOf(query);
  if (!step || errors) return;
  if (step.keeps) {
    const [name, pick] = step.keeps;
    try {
      Object.assign(kept, { [name]: pick(data) });
    } catch {
      advice.textContent = "The tour needs a field that this operation no longer selects.";
      return;
    }
    sessionStorage.setItem(SLOT, JSON.stringify(kept));
  }
  const next = buttons[STEPS.indexOf(step) + 1];
  advice.textContent = next
    ? `Done. Next is ${next.textContent}.`
    : "That was the tour. The book icon opens the schema.";
}

/** By its operation's name, so that an edited step still counts. @param {string} query */
function stepOf(query) {
  /** @param {string} text */
  const name = (text) => text.match(/^\s*(?:mutation|subscription)\s+(\w+)/m)?.[1];
  return STEPS.find((step) => name(step.query) === name(query));
}

/** @param {Step | undefined} current */
function mark(current) {
  for (const [index, step] of STEPS.entries())
    buttons[index].ariaCurrent = step === current ? "step" : null;
}

/** @param {unknown} value */
function asJson(value) {
  return value ? JSON.stringify(value, null, 2) : "";
}
