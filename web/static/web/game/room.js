// One game, kept up to date, and all that a player can ask of it. Nothing here draws, and nothing
// here knows a rule: `game.you.can` says which moves are open.

/** @import { Client } from "../api/client.js" */
/** @import { Game, GameEvent, GameUpdate, Move, MoveType, Seat, Verdict } from "../api/types.js" */
import { follow } from "../api/stream.js";

export class Room {
  /** @type {GameEvent[]} */
  events = [];
  /** @type {string[]} */
  connected = [];
  /** Called after every change, with the events that are news. @type {(news: GameEvent[]) => void} */
  onchange = () => {};
  #clockOffset = 0;

  /** @param {Client} client @param {Game} game */
  constructor(client, game) {
    this.client = client;
    this.game = game;
    this.me = client.session?.player.id;
    // By id, since the code moves on to a rematch.
    this.path = `/games/${game.id}`;
  }

  get isHost() {
    return this.game.host === this.me;
  }

  get isOver() {
    return this.game.status === "finished" || this.game.status === "abandoned";
  }

  /** By the server's clock, since a device's own may be minutes off. */
  get secondsLeft() {
    const turn = this.game.turn;
    if (!turn?.deadline) return turn?.seconds_left ?? null;
    return Math.max(0, (Date.parse(turn.deadline) - Date.now() - this.#clockOffset) / 1000);
  }

  /** @param {MoveType} type */
  can(type) {
    return this.game.you.can.includes(type);
  }

  /** @param {AbortSignal} signal */
  follow(signal) {
    return follow(this.client, `${this.path}/stream?presence=true`, signal, (event, data) => {
      if (event === "presence") {
        this.connected = data.connected;
        this.onchange([]);
      } else this.#update(data);
    });
  }

  /**
   * With `version`, a move that crosses a teammate's is refused, not played on a changed board.
   * @param {Move} move
   */
  move(move) {
    return this.#post("moves", { ...move, version: this.game.version });
  }

  /** @param {number | null} card */
  point(card) {
    return this.#post("pointer", { card });
  }

  /** @param {Seat} seat @param {string} [player] For the host: whom to seat. */
  sit(seat, player) {
    return this.#post("seats", { seat, player });
  }

  start() {
    return this.#post("start");
  }

  abandon() {
    return this.#post("abandon");
  }

  /** @param {string} player */
  handOver(player) {
    return this.#post("host", { player });
  }

  /** @param {string} player An id, or "me". */
  remove(player) {
    return this.client.send("DELETE", `${this.path}/players/${player}`);
  }

  /** @param {string} word @returns {Promise<Verdict>} */
  checkClue(word) {
    return this.client.post(`${this.path}/clue-check`, { word });
  }

  /** @returns {Promise<Game>} */
  rematch() {
    return this.client.post(`${this.path}/rematch`);
  }

  /** @param {number} version @returns {Promise<Game>} */
  asItWas(version) {
    return this.client.get(`${this.path}?at=${version}`);
  }

  /** @param {string} action @param {object} [body] */
  async #post(action, body) {
    this.#accept(await this.client.post(`${this.path}/${action}`, body), []);
  }

  /** @param {GameUpdate} update */
  #update({ events, game, server_time }) {
    const news = this.events.length ? events : []; // the first message holds the whole past
    this.#clockOffset = Date.parse(server_time) - Date.now();
    this.events.push(...events);
    this.#accept(game, news);
  }

  /**
   * Answers and the stream race each other, so an older view may arrive after a newer one.
   * @param {Game} game @param {GameEvent[]} news
   */
  #accept(game, news) {
    if (game.version >= this.game.version) this.game = game;
    this.onchange(news);
  }
}
