// GraphiQL, joined to this page's own address, the tour and the subscription's pane.

import { STEPS } from "./steps.js";
import { follow } from "./subscription.js";
import { noteAnswer, offerSteps } from "./tour.js";
import {
  createElement,
  createRoot,
  GraphiQL,
  getOperationAST,
  parse,
  useEditorContext,
  useEffect,
} from "./vendor/graphiql.js";

/** @type {Parameters<typeof GraphiQL>[0]["fetcher"]} */
async function fetcher({ query, variables, operationName }, options) {
  const headers = new Headers(options?.headers);
  const chosen = operationIn(query, operationName);
  const operation = { query, variables, operationName: chosen?.name?.value };
  const answer = await (chosen?.operation === "subscription"
    ? follow(operation, headers.get("Authorization")?.replace(/^Bearer\s+/i, ""))
    : post(operation, headers));
  noteAnswer(query, answer);
  return answer;
}

/** @param {string} query @param {string | null} [name] */
function operationIn(query, name) {
  try {
    const parsed = parse(query);
    // GraphiQL's name lags a moment behind the editor, so it only chooses among several.
    return getOperationAST(parsed) ?? getOperationAST(parsed, name);
  } catch {
    return null; // the server will say what is wrong
  }
}

/** @param {object} operation @param {Headers} headers */
async function post(operation, headers) {
  headers.set("Content-Type", "application/json");
  const body = JSON.stringify(operation);
  return (await fetch(location.pathname, { method: "POST", headers, body })).json();
}

/** Only a component inside GraphiQL can reach its editors. */
function Editors() {
  const editors = useEditorContext({ nonNull: true });
  useEffect(() => {
    editors.queryEditor?.setOption("screenReaderLabel", "Operation");
    editors.queryEditor?.setOption("lineWrapping", true);
    editors.variableEditor?.setOption("screenReaderLabel", "Variables");
    editors.headerEditor?.setOption("screenReaderLabel", "Headers");
    editors.responseEditor?.setOption("screenReaderLabel", "Answer");
    offerSteps(editors);
  }, [editors]);
  return null;
}

createRoot(/** @type {HTMLElement} */ (document.getElementById("graphiql"))).render(
  createElement(
    GraphiQL,
    {
      fetcher,
      defaultTabs: [{ query: STEPS[0].query }],
      defaultEditorToolsVisibility: true,
      forcedTheme: "system",
      // The history keeps headers, and a token should not outlive the browser's tab.
      storage: sessionStorage,
      shouldPersistHeaders: true,
    },
    createElement(Editors),
  ),
);
