// The choices that a new room and an attempt at a city share: the cards, the pace and the timers.

/** @import { Defaults, Pace, Pack } from "../api/types.js" */
import { player } from "../api/client.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { duration } from "../ui/time.js";

const OWN_WORDS = "own-words";
const REAL_CARDS = "real-cards";
const DAY = 86400;
const PACES = [
  ["live", "Live, in one sitting"],
  ["correspondence", "By correspondence, over days"],
];
const TIMES = {
  live: [30, 60, 90, 120, 180, 300],
  correspondence: [DAY / 2, DAY, 2 * DAY, 3 * DAY, 7 * DAY],
};

export class Setup {
  /** @param {Pack[]} packs @param {Defaults} [defaults] What a campaign remembers. */
  constructor(packs, defaults = {}) {
    this.packs = packs;
    this.defaults = defaults;
    const language = navigator.language.split("-")[0];
    const usual = packs.some(({ id }) => id === language) ? language : "en";
    /** A pack's id, or one of the two choices above. */
    this.cards = defaults.blank_cards ? REAL_CARDS : (defaults.pack ?? usual);
    /** @type {Pace} */
    this.pace = defaults.pace ?? "live";
  }

  /** Some fields depend on others. @param {HTMLInputElement} changed */
  notice({ name, value }) {
    if (name === "cards") this.cards = value;
    if (name === "pace") this.pace = /** @type {Pace} */ (value);
  }

  /** @param {string} [fixed] What to call an edition's own cards, if it has no choice of words. */
  cardFields(fixed) {
    const packs = this.packs.filter((pack) => pack.yours || !pack.adult);
    const kept = this.defaults.pack;
    const partners =
      kept && !packs.some(({ id }) => id === kept) ? [[kept, "A partner’s words"]] : [];
    const dealt = fixed
      ? [["", fixed]]
      : [...partners, ...packs.map(({ id, name }) => [id, name]), [OWN_WORDS, "My own words…"]];
    return h(
      "div",
      { class: "stack", key: fixed },
      select("Cards", "cards", [...dealt, [REAL_CARDS, "We have real cards"]], this.cards),
      this.cards === REAL_CARDS &&
        h(
          "p",
          { class: "hint" },
          "Lay out your own cards and say the clues aloud. Your phones are the keys and the timer.",
        ),
      this.cards === OWN_WORDS &&
        !fixed &&
        h(
          "div",
          { class: "stack" },
          field(
            "Words, at least 25",
            h("textarea", { name: "text", rows: 5, placeholder: "One a line, or with commas" }),
          ),
          input("Or a text file or spreadsheet", "file", { type: "file" }),
          h(
            "div",
            { class: "pair" },
            input("Name of the list", "list", { value: "My words", required: true, maxlength: 40 }),
            input("Language code", "language", {
              value: navigator.language.split("-")[0],
              required: true,
            }),
          ),
        ),
    );
  }

  timerFields() {
    return h(
      "div",
      { class: "stack" },
      select("Pace", "pace", PACES, this.pace),
      h(
        "div",
        { class: "pair", key: this.pace },
        this.#timer("Time for a clue", "clue_seconds"),
        this.#timer("Time to guess", "guess_seconds"),
      ),
    );
  }

  /** @param {string} label @param {"clue_seconds" | "guess_seconds"} name */
  #timer(label, name) {
    const kept = this.pace === (this.defaults.pace ?? "live") ? this.defaults[name] : null;
    const times = [...new Set([...TIMES[this.pace], ...(kept ? [kept] : [])])];
    const choices = times.map((seconds) => [String(seconds), duration(seconds)]);
    return select(label, name, [["", "No limit"], ...choices], String(kept ?? ""));
  }

  /** @param {FormData} data */
  readTimers(data) {
    return {
      pace: this.pace,
      clue_seconds: Number(data.get("clue_seconds")) || undefined,
      guess_seconds: Number(data.get("guess_seconds")) || undefined,
    };
  }

  /**
   * These fields as part of a request.
   * @param {FormData} data
   */
  async read(data) {
    const real = data.get("cards") === REAL_CARDS;
    if (data.get("cards") === OWN_WORDS) data.set("cards", await this.savePack(data));
    return {
      pack: real ? undefined : data.get("cards") || undefined,
      options: {
        blank_cards: real,
        spoken_clues: real || data.has("spoken_clues"),
        ...this.readTimers(data),
      },
    };
  }

  /** @param {FormData} data */
  async savePack(data) {
    const about = { name: String(data.get("list")), language: String(data.get("language")) };
    const file = data.get("file");
    /** @type {Pack & {notes: string[]}} */
    const pack = await player.post(
      "/packs",
      file instanceof File && file.name
        ? upload(about, file)
        : { ...about, text: data.get("text") },
    );
    if (pack.notes.length) toast(pack.notes.join(" "));
    // If the room is then refused, the next try must not save the list again.
    this.packs.push(pack);
    this.cards = pack.id;
    return pack.id;
  }
}

/** @param {Record<string, string>} about @param {File} file */
function upload(about, file) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...about, file })) body.set(name, value);
  return body;
}
