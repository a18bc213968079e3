// The choices that a new room and an attempt at a city share: the cards, and the timers.

/** @import { Pack } from "../api/types.js" */
import { player } from "../api/client.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { duration } from "./wording.js";

const OWN_WORDS = "own-words";
const REAL_CARDS = "real-cards";
const TIMES = [
  ["", "No limit"],
  ...[30, 60, 90, 120, 180, 300, 86400].map((seconds) => [String(seconds), duration(seconds)]),
];

export class Setup {
  /** @param {Pack[]} packs */
  constructor(packs) {
    this.packs = packs;
    const language = navigator.language.split("-")[0];
    /** A pack's id, or one of the two choices above. */
    this.cards = packs.some(({ id }) => id === language) ? language : "en";
  }

  /** @param {string} [fixed] What to call an edition's own cards, if it has no choice of words. */
  cardFields(fixed) {
    const packs = this.packs.filter((pack) => pack.yours || !pack.adult);
    const dealt = fixed
      ? [["", fixed]]
      : [...packs.map(({ id, name }) => [id, name]), [OWN_WORDS, "My own words…"]];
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
      { class: "pair" },
      select("Time for a clue", "clue_seconds", TIMES),
      select("Time to guess", "guess_seconds", TIMES),
    );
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
        clue_seconds: Number(data.get("clue_seconds")) || undefined,
        guess_seconds: Number(data.get("guess_seconds")) || undefined,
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
