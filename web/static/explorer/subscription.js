// GraphiQL ends a subscription when anything else is run, so this one has a pane of its own.

import { createClient } from "./vendor/graphiql.js";

const KEPT_UPDATES = 50;
const FORBIDDEN = 4403;

const [pane, state, updates, stopButton] = ["subscription", "state", "updates", "stop"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
/** Ends the running subscription. @type {((why: string) => void) | null} */
let end = null;

stopButton.onclick = () => {
  if (end) end("Stopped.");
  else pane.hidden = true;
};

/**
 * Replaces the running subscription, and resolves with the new one's first answer.
 * @param {{query: string, variables?: Record<string, unknown>, operationName?: string}} operation
 * @param {string | undefined} token
 * @returns {Promise<object>}
 */
export function follow(operation, token) {
  end?.("Stopped.");
  updates.replaceChildren();
  pane.hidden = false;
  state.textContent = "Connecting…";
  stopButton.textContent = "Stop";
  const client = createClient({
    url: location.origin.replace(/^http/, "ws") + location.pathname,
    connectionParams: { token },
    retryAttempts: 0,
  });
  return new Promise((resolve) => {
    /** @param {string} why */
    function finish(why) {
      if (end !== finish) return;
      end = null;
      unsubscribe();
      state.textContent = why;
      stopButton.textContent = "Close";
      resolve({ errors: [{ message: why }] });
    }
    /** @param {object} answer */
    function deliver(answer) {
      if (end !== finish) return;
      state.textContent = "Listening. The latest is on top.";
      show(answer);
      resolve(answer);
    }
    end = finish;
    const unsubscribe = client.subscribe(operation, {
      next: deliver,
      complete: () => finish("The server ended it."),
      error(error) {
        if (Array.isArray(error)) deliver({ errors: error });
        finish(explain(error));
      },
    });
  });
}

/** @param {object} answer */
function show(answer) {
  const block = document.createElement("pre");
  block.textContent = JSON.stringify(answer, null, 2);
  updates.prepend(block);
  updates.children[KEPT_UPDATES]?.remove();
}

/** @param {unknown} error */
function explain(error) {
  if (Array.isArray(error)) return "Refused.";
  if (!(error instanceof CloseEvent)) return "The connection failed.";
  if (error.code === FORBIDDEN) return "A subscription needs a valid token under Headers.";
  return `The connection closed with code ${error.code}. ${error.reason}`;
}
