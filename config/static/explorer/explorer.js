// The editors, the token and the results.

import { EXAMPLES } from "./examples.js";
import { browseSchema } from "./schema.js";
import { post, subscribe } from "./transport.js";

const KEPT_RESULTS = 50;
const TOKEN_SLOT = "fieldoffice.explorer";
const BECOME_GUEST = 'mutation { createGuest(input: {name: "Explorer"}) { token } }';

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [token, query, variables, examples, results, status] = [
  "token",
  "query",
  "variables",
  "examples",
  "results",
  "status",
].map(byId);
let running = new AbortController();

async function run() {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const operation = { query: query.value, variables: readVariables() };
  results.replaceChildren();
  status.textContent = "Waiting…";
  byId("stop").hidden = false;
  try {
    if (/(^|\})\s*subscription\b/.test(operation.query.replace(/#.*/g, ""))) {
      await subscribe(operation, token.value.trim(), signal, (result) => {
        status.textContent = "Listening. The latest is on top.";
        show(result);
      });
    } else show(await post(operation, token.value.trim(), signal));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    if (signal === running.signal) {
      byId("stop").hidden = true;
      status.textContent = signal.aborted ? "Stopped." : "Done.";
    }
  }
}

function readVariables() {
  try {
    return JSON.parse(variables.value.trim() || "{}");
  } catch (error) {
    throw new Error(`The variables are not JSON. ${error}`);
  }
}

/** @param {object} result */
function show(result) {
  const block = document.createElement("pre");
  block.textContent = JSON.stringify(result, null, 2);
  block.classList.toggle("refused", "errors" in result);
  results.prepend(block);
  results.children[KEPT_RESULTS]?.remove();
}

async function becomeGuest() {
  const { data, errors } = await post({ query: BECOME_GUEST });
  if (errors) throw new Error(errors[0].message);
  token.value = data.createGuest.token;
  keepToken();
  status.textContent = "You are a guest named Explorer.";
}

function keepToken() {
  sessionStorage.setItem(TOKEN_SLOT, token.value);
}

function loadExample() {
  const example = EXAMPLES[examples.value];
  query.value = example.query;
  variables.value = JSON.stringify(example.variables, null, 2);
}

/** @param {Error} error */
function report(error) {
  status.textContent = error.message;
}

token.value = sessionStorage.getItem(TOKEN_SLOT) ?? "";
token.oninput = keepToken;
examples.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
examples.onchange = loadExample;
byId("guest").onclick = () => becomeGuest().catch(report);
byId("run").onclick = () => run().catch(report);
byId("stop").onclick = () => running.abort();
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run().catch(report);
});
loadExample();
browseSchema(byId("schema"), byId("search")).catch(report);
