// Into a game with a bot, in one tap.

/** @import { Campaign } from "../api/types.js" */
import { player } from "../api/client.js";
import { playCity } from "../campaign/rooms.js";
import { h } from "../ui/dom.js";
import { form, submit } from "../ui/forms.js";

const BOT_LANGUAGES = ["en", "nl", "de", "fr", "es"];

/** @param {Campaign[]} campaigns */
export function playWithBot(campaigns) {
  const solo = campaigns.find(({ members }) => members.length === 2 && members.some((m) => m.bot));
  const city = solo && nextCity(solo);

  async function play() {
    if (solo && city) return playCity(solo.id, city.city);
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
    const pack = wanted.find((language) => BOT_LANGUAGES.includes(language)) ?? "en";
    /** @type {Campaign} */
    const campaign = await player.post("/campaigns", {
      name: "Solo campaign",
      bot: true,
      defaults: { pack },
    });
    await playCity(campaign.id, nextCity(campaign).city);
  }

  return form(
    play,
    { class: "panel stack", "aria-label": "Play alone" },
    h("h2", {}, "On your own?"),
    h("p", {}, city ? `Your bot is waiting in ${city.name}.` : "Travel the world with a bot."),
    submit("Play with a bot"),
  );
}

/** The city of a game under way, or else the first that is still to be won. @param {Campaign} campaign */
function nextCity({ cities, open_attempts }) {
  return (
    cities.find(({ city }) => city === open_attempts[0]?.city) ??
    cities.find(({ state }) => state === "open") ??
    cities[0]
  );
}
