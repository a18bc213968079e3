// Following Server-Sent Events. Unlike EventSource, fetch can send the token, see the heartbeat
// and read a refusal.

/** @import { Client } from "./client.js" */
import { API, Problem, readProblem } from "./client.js";
import { backOff, reportConnection } from "./connection.js";

// The server sends a heartbeat every 15 seconds.
const SILENCE_MS = 35_000;

/**
 * Delivers each message once and in order, across any number of lost connections. Ends when
 * `signal` aborts, and throws a Problem if the server refuses for good.
 * @param {Client} client
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(event: string, data: any) => void} deliver
 */
export async function follow(client, path, signal, deliver) {
  const source = {};
  let connection = new AbortController();
  let lastId = "";
  let failures = 0;
  let watchdog = 0;

  const drop = () => connection.abort();
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
  };
  signal.addEventListener("abort", drop);
  addEventListener("offline", drop, { signal });
  // A phone that slept may hold a connection that is dead without having closed.
  document.addEventListener("visibilitychange", () => document.hidden || drop(), { signal });

  try {
    while (!signal.aborted) {
      connection = new AbortController();
      const headers = client.headers();
      if (lastId) headers.set("Last-Event-ID", lastId);
      heard();
      for await (const { id, event, data } of messages(path, headers, connection.signal)) {
        heard();
        failures = 0;
        reportConnection(source, false);
        if (id) lastId = id;
        if (data && !signal.aborted) deliver(event ?? "message", JSON.parse(data));
      }
      if (failures > 0) reportConnection(source, true);
      await backOff(failures++);
    }
  } finally {
    clearTimeout(watchdog);
    reportConnection(source, false);
  }
}

/**
 * The messages of one connection, until it ends or breaks.
 * @param {string} path @param {Headers} headers @param {AbortSignal} signal
 * @returns {AsyncGenerator<{id?: string, event?: string, data?: string}>}
 */
async function* messages(path, headers, signal) {
  try {
    const response = await fetch(API + path, { headers, signal, cache: "no-store" });
    if (response.status >= 500 || response.status === 429 || !response.body) return;
    if (!response.ok) throw readProblem(response.status, await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const blocks = (unfinished + chunk.value).split("\n\n");
      unfinished = blocks.pop() ?? "";
      for (const block of blocks) yield Object.fromEntries(block.split("\n").map(field));
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
}

/** @param {string} line */
function field(line) {
  const colon = line.indexOf(":");
  return [line.slice(0, colon), line.slice(colon + 1).trim()];
}
