// Starting or joining something, and going back to what is under way.

/** @import { Campaign, GameSummary, Page } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Visit } from "../ui/router.js" */
import { isProblem, Problem, player } from "../api/client.js";
import { gameTitle, standing } from "../game/wording.js";
import { h } from "../ui/dom.js";
import { checkbox, form, input, submit } from "../ui/forms.js";
import { go } from "../ui/router.js";

/** @param {Visit} visit */
export async function homePage({ show }) {
  /** @type {[Page<GameSummary>, Campaign[]]} */
  const [games, campaigns] = await Promise.all([
    player.get("/games?limit=20"),
    player.list("/campaigns"),
  ]);
  show(
    "Play",
    h(
      "div",
      { class: "wide stack" },
      h("h1", {}, `Hello, ${player.session?.player.name}`),
      h(
        "div",
        { class: "columns" },
        h(
          "section",
          { class: "panel stack" },
          h("h2", {}, "Open a room"),
          h(
            "p",
            {},
            "Duet for two, or red against blue for a crowd, with words or with pictures. Then send your friends the link.",
          ),
          h("a", { class: "button primary", href: "/new" }, "New game"),
        ),
        h(
          "section",
          { class: "panel stack" },
          h("h2", {}, "Travel the world"),
          h("p", {}, "A Duet campaign, city by city."),
          form(
            beginCampaign,
            {},
            input("Campaign name", "name", { maxlength: 40, placeholder: "Our campaign" }),
            checkbox("Open every city from the start", "free_travel"),
            submit("New campaign"),
          ),
        ),
        h(
          "section",
          { class: "panel stack" },
          h("h2", {}, "Join friends"),
          h("p", {}, "Ask them for the code on their screen."),
          form(
            join,
            {},
            input("Room or campaign code", "code", {
              required: true,
              class: "code",
              autocapitalize: "characters",
              spellcheck: "false",
            }),
            submit("Join"),
          ),
        ),
      ),
      h(
        "div",
        { class: "columns" },
        shelf("Your games", games.results.map(gameLink)),
        shelf("Your campaigns", campaigns.map(campaignLink)),
      ),
    ),
  );
}

/** @param {string} title @param {Child[]} links */
function shelf(title, links) {
  const items = links.map((link) => h("li", {}, link));
  return (
    items.length > 0 && h("section", {}, h("h2", {}, title), h("ul", { class: "shelf" }, items))
  );
}

/** @param {GameSummary} game */
function gameLink(game) {
  return h(
    "a",
    { href: `/g/${game.id}` },
    h("strong", {}, gameTitle(game)),
    h("span", { class: game.you.your_turn ? "tag urgent" : "tag" }, standing(game)),
    h(
      "small",
      {},
      game.players
        .filter(({ seat }) => seat !== "spectator")
        .map(({ name }) => name)
        .join(", "),
    ),
  );
}

/** @param {Campaign} campaign */
function campaignLink(campaign) {
  return h(
    "a",
    { href: `/campaigns/${campaign.id}` },
    h("strong", {}, campaign.name),
    h("span", { class: "tag" }, `${campaign.cities_completed} of ${campaign.cities_total}`),
    h("small", {}, campaign.members.map(({ name }) => name).join(", ")),
  );
}

/** @param {Record<string, string>} values */
async function beginCampaign({ name, free_travel }) {
  const body = { name: name.trim() || undefined, free_travel: Boolean(free_travel) };
  go(`/campaigns/${(await player.post("/campaigns", body)).id}`);
}

/** @param {Record<string, string>} values */
async function join(values) {
  const code = encodeURIComponent(values.code.replace(/\s/g, "").toUpperCase());
  const unknown = new Problem("not_found", "No room or campaign has that code.");
  if (!/\w/.test(code)) throw unknown;
  // Any other refusal is the room's own, and its page deals with it.
  const answer = await player.get(`/games/${code}`).catch((error) => error);
  if (!isProblem(answer, "not_found")) return go(`/g/${code}`);
  const campaign = await player.post(`/campaigns/${code}/members`).catch((error) => {
    throw isProblem(error, "not_found") ? unknown : error;
  });
  go(`/campaigns/${campaign.id}`);
}
