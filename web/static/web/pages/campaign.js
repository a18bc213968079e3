// A campaign: its map, the chosen city, and the attempts that are under way.

/** @import { Attempt, Campaign, City, Mission, Pack } from "../api/types.js" */
/** @import { Visit } from "../ui/router.js" */
import { player } from "../api/client.js";
import { follow } from "../api/stream.js";
import { markMap, playableMap } from "../campaign/map.js";
import { tokens } from "../game/scoreboard.js";
import { Setup } from "../game/setup.js";
import { count, listed } from "../game/wording.js";
import { h } from "../ui/dom.js";
import { form, submit } from "../ui/forms.js";
import { invitation } from "../ui/invitation.js";
import { announce, explain, toast } from "../ui/notices.js";
import { go } from "../ui/router.js";

const LOOKOUT_MS = 5000;

/**
 * An invitation's link: joins the campaign, and goes on to its map or to one of its rooms.
 * @param {Visit} visit
 */
export async function joinCampaign({ params: [code, game], signal }) {
  const campaign = await player.post(`/campaigns/${code}/members`);
  if (!signal.aborted) go(game ? `/g/${game}` : `/campaigns/${campaign.id}`, { replace: true });
}

/** @param {Visit} visit */
export async function campaignPage({ params: [id], signal, show }) {
  const path = `/campaigns/${id}`;
  const load = () => Promise.all([player.get(path), player.get(`${path}/map.svg`)]);
  /** @type {[[Campaign, string], Mission[], Pack[]]} */
  const [first, missions, packs] = await Promise.all([
    load(),
    player.list("/missions"),
    player.list("/packs"),
  ]);
  const setup = new Setup(packs);
  let [campaign, drawing] = first;
  let refreshes = 0;
  let map = playableMap(drawing, choose);
  let chosen =
    campaign.last_unlocked[0] ?? campaign.cities.find(({ state }) => state === "open")?.city;

  /** @param {string} city */
  function choose(city) {
    chosen = city;
    draw();
    document.getElementById("city")?.focus();
  }

  async function refresh() {
    const turn = ++refreshes;
    try {
      const [latest, redrawn] = await load();
      if (turn !== refreshes) return; // a later one has overtaken it
      if (redrawn !== drawing) map = playableMap(redrawn, choose);
      [campaign, drawing] = [latest, redrawn];
      draw();
    } catch (error) {
      toast(explain(error));
    }
  }

  /** @param {City} city */
  function attemptForm(city) {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      if (target.name === "cards") setup.cards = target.value;
      draw();
    };
    return form(
      async (_, data) => {
        const body = { city: city.city, seat: "side_a", ...(await setup.read(data)) };
        go(`/g/${(await player.post(`${path}/attempts`, body)).code}`);
      },
      { onchange },
      h(
        "details",
        {},
        h("summary", {}, "Cards and timers"),
        h("div", { class: "stack" }, setup.cardFields(), setup.timerFields()),
      ),
      submit(`Play ${city.name}`),
    );
  }

  function draw() {
    const city = campaign.cities.find((each) => each.city === chosen) ?? campaign.cities[0];
    markMap(map, city.city, campaign.last_unlocked);
    show(
      campaign.name,
      h(
        "div",
        { class: "campaign" },
        heading(campaign),
        h(
          "section",
          { class: "panel stack city" },
          cityFacts(city, missions),
          city.state !== "locked" && attemptForm(city),
        ),
        h("div", { class: "map" }, map),
        invitation("Invite a partner", campaign.code, `/c/${campaign.code}`),
      ),
    );
  }

  draw();
  // The stream does not tell of new members, and the first one is worth watching for.
  const lookout = setInterval(
    () => campaign.members.length === 1 && !document.hidden && refresh(),
    LOOKOUT_MS,
  );
  await follow(player, "/me/stream", signal, (_, { type, series }) => {
    const isOurs = series?.id === id;
    if (isOurs && type === "attempt_created") announce(`A room is open in ${series.title}.`);
    // `ready` opens every connection, and stands for whatever was missed before it.
    if (isOurs || type === "ready") refresh();
  }).finally(() => clearInterval(lookout));
}

/** @param {Campaign} campaign */
function heading(campaign) {
  /** @param {string} slug */
  const name = (slug) => campaign.cities.find(({ city }) => city === slug)?.name ?? slug;
  /** @param {Attempt} attempt */
  const room = (attempt) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: `/g/${attempt.game_id}` },
        h("strong", {}, `Go to ${name(attempt.city)}`),
        h("span", { class: "tag urgent" }, attempt.status === "lobby" ? "Waiting" : "Under way"),
      ),
    );
  return h(
    "div",
    { class: "stack" },
    h("h1", {}, campaign.name),
    h("progress", {
      value: campaign.cities_completed,
      max: campaign.cities_total,
      "aria-label": "Cities completed",
    }),
    h(
      "p",
      {},
      `${campaign.cities_completed} of ${campaign.cities_total} cities completed by ${listed(campaign.members.map((member) => member.name))}.`,
    ),
    campaign.last_unlocked.length > 0 &&
      h(
        "p",
        { class: "opened" },
        `Your last win opened ${listed(campaign.last_unlocked.map(name))}.`,
      ),
    campaign.open_attempts.length > 0 &&
      h("ul", { class: "shelf", "aria-label": "Open rooms" }, campaign.open_attempts.map(room)),
  );
}

/** @param {City} city @param {Mission[]} missions */
function cityFacts(city, missions) {
  const onward = missions.find((mission) => mission.city === city.city)?.unlocks ?? [];
  const to = missions.filter((mission) => onward.includes(mission.city)).map(({ name }) => name);
  const from = missions
    .filter(({ unlocks }) => unlocks.includes(city.city))
    .map(({ name }) => name);
  const facts = [
    `${count(city.turns, "turn")} and ${count(city.mistakes, "mistake")}.`,
    city.state === "locked" && `Win ${listed(from, "disjunction")} to get here.`,
    to.length > 0 && `It leads to ${listed(to)}.`,
    city.attempts > 0 && `Tried ${count(city.attempts, "time")}.`,
    city.best_score !== null && `Best score: ${city.best_score}.`,
  ];
  return [
    h("h2", { id: "city", tabindex: -1 }, city.name, " ", h("span", { class: "tag" }, city.state)),
    tokens(city),
    h("p", {}, facts.filter(Boolean).join(" ")),
  ];
}
