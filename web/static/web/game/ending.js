// After the last move: the result, what it opened, the replay and the rematch.

/** @import { Desk } from "./desk.js" */
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { explain, toast } from "../ui/notices.js";
import { go } from "../ui/router.js";
import { listed, reasonForEnd, standing, tell } from "./wording.js";

const STEPS = ["started", "clue", "guess", "cover", "end_turn", "invalid_clue", "timeout"];

/** @param {Desk} desk */
export function resultBanner(desk) {
  const { game } = desk.room;
  const { winner, score = null } = game.result ?? {};
  const { campaign, attempt } = desk.mission ?? {};
  const opened = campaign?.cities.filter(({ city }) => attempt?.unlocked.includes(city)) ?? [];
  return h(
    "div",
    {
      class: "banner result",
      "data-identity": winner === "players" ? "agent" : (winner ?? "assassin"),
    },
    h(
      "div",
      {},
      h("h2", {}, standing(game)),
      h(
        "p",
        {},
        reasonForEnd(game),
        opened.length > 0 && ` This opens ${listed(opened.map(({ name }) => name))}.`,
      ),
    ),
    score !== null && h("p", { class: "score" }, h("small", {}, "Score "), h("b", {}, score)),
  );
}

/** @param {Desk} desk */
export function endControls(desk) {
  const { room, mission } = desk;
  const { game } = room;
  const plays = room.isHost || (game.you.seat ?? "spectator") !== "spectator";
  /** @param {string} id */
  const enter = (id) => go(`/g/${id}${desk.isShared ? "/screen" : ""}`);
  const rematch = () => desk.act(async () => enter(game.rematch ?? (await room.rematch()).id));
  return h(
    "div",
    { class: "controls ending" },
    replay(desk),
    h(
      "div",
      { class: "row" },
      mission &&
        h(
          "a",
          { class: "button primary", href: `/campaigns/${mission.campaign.id}` },
          "Back to the map",
        ),
      (plays || game.rematch) &&
        button(game.rematch ? "Join the rematch" : "Rematch", rematch, {
          class: mission ? null : "primary",
        }),
    ),
  );
}

/**
 * The server shows any earlier version, so a replay needs no rules.
 * @param {Desk} desk
 */
function replay(desk) {
  const { room } = desk;
  const steps = room.events.filter(({ type }) => STEPS.includes(type));
  const last = steps.length - 1;
  if (last < 1) return null;
  const step = desk.replay?.step ?? last;
  const caption = tell(room.game, steps[step]);

  /** @param {number} wanted */
  async function seek(wanted) {
    if (!steps[wanted]) return;
    const replay = { step: wanted, game: desk.game };
    desk.replay = replay;
    /** @type {HTMLInputElement} */ (document.getElementById("replay")).valueAsNumber = wanted;
    desk.draw();
    try {
      replay.game = await room.asItWas(steps[wanted].version);
      desk.draw();
    } catch (error) {
      toast(explain(error));
    }
  }

  return h(
    "div",
    { class: "replay" },
    button(icon("previous"), () => seek(step - 1), {
      "aria-label": "Previous move",
      "aria-disabled": step === 0,
    }),
    h("input", {
      id: "replay",
      key: last,
      type: "range",
      max: last,
      value: last,
      "aria-label": "Replay",
      "aria-valuetext": `Move ${step} of ${last}`,
      oninput: ({ target }) => seek(target.valueAsNumber),
    }),
    button(icon("next"), () => seek(step + 1), {
      "aria-label": "Next move",
      "aria-disabled": step === last,
    }),
    h("p", { role: "status" }, h("small", {}, `Move ${step} of ${last}`), " ", caption),
  );
}
