// Sending an operation to this page's own address, by POST or over a WebSocket.

/** @typedef {{query: string, variables?: object}} Operation */

/** @param {Operation} operation @param {string} [token] @param {AbortSignal} [signal] */
export async function post(operation, token, signal) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(location.pathname, {
    method: "POST",
    headers,
    body: JSON.stringify(operation),
    signal,
  });
  return response.json();
}

/**
 * Speaks graphql-transport-ws until the subscription ends or `signal` aborts.
 * @param {Operation} operation
 * @param {string} token
 * @param {AbortSignal} signal
 * @param {(result: object) => void} deliver
 * @returns {Promise<void>}
 */
export function subscribe(operation, token, signal, deliver) {
  const socket = new WebSocket(
    location.origin.replace(/^http/, "ws") + location.pathname,
    "graphql-transport-ws",
  );
  /** @param {object} message */
  const send = (message) => socket.send(JSON.stringify(message));
  const close = () => socket.close(1000);
  signal.addEventListener("abort", close);
  socket.onopen = () => send({ type: "connection_init", payload: { token } });
  socket.onmessage = ({ data }) => {
    const { type, payload } = JSON.parse(data);
    if (type === "connection_ack") send({ type: "subscribe", id: "1", payload: operation });
    if (type === "ping") send({ type: "pong" });
    if (type === "next") deliver(payload);
    if (type === "error") deliver({ errors: payload });
    if (type === "error" || type === "complete") close();
  };
  return new Promise((resolve, reject) => {
    socket.onclose = ({ code, reason }) => {
      if (code === 1000 || signal.aborted) resolve();
      else if (code === 4403) reject(new Error("A subscription needs a valid token."));
      else reject(new Error(`The connection closed with code ${code}. ${reason}`));
    };
  });
}
