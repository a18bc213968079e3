// Calling the REST API as one player.

/** @import { Page, Player, Session } from "./types.js" */
import { language, t } from "../ui/language.js";
import { backOff, reportConnection } from "./connection.js";

export const API = "/api/v1";
const MAX_TRIES = 100;
const TIMEOUT_MS = 15_000;
const TRY_AGAIN = [502, 503, 504];

/** A refusal. Branch on `code`; `message` is written for players. */
export class Problem extends Error {
  /** @param {string} code @param {string} detail @param {string[]} [fields] Those at fault. */
  constructor(code, detail, fields = []) {
    super(detail);
    this.code = code;
    this.fields = fields;
  }
}

/** @param {unknown} error @param {string} code @returns {error is Problem} */
export function isProblem(error, code) {
  return error instanceof Problem && error.code === code;
}

export class Client {
  /** @param {string} slot Where the session is stored, so that a reload keeps the seat. */
  constructor(slot) {
    this.slot = slot;
  }

  /** @returns {Session | null} */
  get session() {
    return JSON.parse(localStorage.getItem(this.slot) ?? "null");
  }

  set session(session) {
    localStorage.setItem(this.slot, JSON.stringify(session));
  }

  headers() {
    const token = this.session?.token;
    const headers = new Headers({ "Accept-Language": language });
    if (token) headers.set("Authorization", `Bearer ${token}`);
    return headers;
  }

  /**
   * Who the server takes us for. A token that it no longer knows is forgotten.
   * @returns {Promise<Player | null>}
   */
  async whoAmI() {
    try {
      const me = this.session && (await this.get("/me"));
      // A moderator, or another device, may have changed the name.
      const { session } = this;
      if (me && session && session.player.id === me.id) this.session = { ...session, player: me };
      return me;
    } catch (error) {
      if (!isProblem(error, "unauthenticated")) throw error;
      this.session = null;
      return null;
    }
  }

  /** @param {string} name */
  async becomeGuest(name) {
    this.session = await this.post("/guests", { name });
  }

  /** @param {string} path */
  get(path) {
    return this.send("GET", path);
  }

  /** @param {string} path @param {object} [body] */
  post(path, body = {}) {
    return this.send("POST", path, body);
  }

  /** @param {string} next A page's link, whose host may be the one behind a proxy. */
  nextPage(next) {
    const { pathname, search } = new URL(next, location.href);
    return this.get(pathname.slice(API.length) + search);
  }

  /**
   * Every page of a list.
   * @param {string} path
   */
  async list(path) {
    /** @type {Page<any>} */
    let page = await this.get(path);
    const results = page.results;
    while (page.next) {
      page = await this.nextPage(page.next);
      results.push(...page.results);
    }
    return results;
  }

  /**
   * Keeps trying while the server is away. Each try carries the same Idempotency-Key, so a request
   * whose answer was lost does not act twice.
   * @param {string} method
   * @param {string} path
   * @param {object} [body] Sent as JSON, unless it is FormData.
   * @returns {Promise<any>}
   */
  async send(method, path, body) {
    const headers = this.headers();
    if (method === "POST") headers.set("Idempotency-Key", randomKey());
    const payload = body instanceof FormData ? body : JSON.stringify(body);
    if (typeof payload === "string") headers.set("Content-Type", "application/json");
    const request = { method, headers, body: payload };
    try {
      for (let failures = 0; failures < MAX_TRIES; failures++) {
        const answer = await tryOnce(API + path, request);
        if (answer) {
          const { response, text } = answer;
          if (!response.ok) throw readProblem(response.status, text);
          return response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
        }
        reportConnection(request, true);
        await backOff(failures);
      }
      throw new Problem("unavailable", t("The server is not answering. Try again in a while."));
    } finally {
      reportConnection(request, false);
    }
  }
}

/** @param {number} status @param {string} text */
export function readProblem(status, text) {
  try {
    const { code, detail, errors = {} } = JSON.parse(text);
    // For bad input, `detail` begins with the API's name for the field, which no player knows.
    const sentences = code === "invalid_request" ? Object.values(errors).flat() : [];
    return new Problem(code, [...new Set(sentences)].join(" ") || detail, Object.keys(errors));
  } catch {
    return new Problem("unavailable", t("The server answered with error {status}.", { status })); // from a proxy
  }
}

/** @param {string} url @param {RequestInit} request */
async function tryOnce(url, request) {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return TRY_AGAIN.includes(response.status) ? null : { response, text: await response.text() };
  } catch {
    return null;
  }
}

// crypto.randomUUID is missing over plain HTTP, which is how phones reach a laptop at home.
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** The person at this browser. */
export const player = new Client("fieldoffice.player");
