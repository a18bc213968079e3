// A control for each move in `you.can`.

/** @import { MoveType } from "../api/types.js" */
/** @import { Desk } from "./desk.js" */
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { clueForm } from "./clue-form.js";
import { cardName } from "./wording.js";

/**
 * What the turn is about.
 * @param {Desk} desk
 */
export function mainControls(desk) {
  const { room, chosen, cardMove } = desk;
  return h(
    "div",
    { class: "controls" },
    room.can("clue") && clueForm(desk),
    cardMove &&
      h(
        "div",
        { class: "row" },
        chosen === null
          ? h("p", { class: "hint" }, `Tap a card to choose it, and again to ${cardMove}.`)
          : confirmation(desk, chosen),
        moveButton(desk, "end_turn", "End turn"),
      ),
    moveButton(desk, "resume", "Resume"),
  );
}

/**
 * What is seldom needed.
 * @param {Desk} desk
 */
export function minorControls(desk) {
  const { room } = desk;
  const hasKey = Object.values(room.game.keys).some(Boolean);
  const challenge = () =>
    confirm("Call this clue invalid? There is a penalty for it.") &&
    desk.play({ type: "invalid_clue" });
  return h(
    "div",
    { class: "row minor" },
    hasKey && button(desk.keyHidden ? "Show key" : "Hide key", () => desk.toggleKey()),
    moveButton(desk, "sand_timer", "Sand timer"),
    room.can("invalid_clue") && button("Invalid clue", challenge, { "aria-disabled": desk.busy }),
    moveButton(desk, "pause", "Pause"),
  );
}

/** @param {Desk} desk @param {number} card */
function confirmation(desk, card) {
  const { room } = desk;
  const isGuess = desk.cardMove === "guess";
  const pointing = room.game.pointers.some((at) => at.player === room.me && at.card === card);
  const label = `${isGuess ? "Guess" : "Cover"} ${cardName(room.game, room.game.cards[card])}`;
  return h(
    "div",
    { class: "confirmation" },
    button(h("span", {}, label), () => desk.confirm(), {
      class: "primary",
      "aria-disabled": desk.busy,
    }),
    isGuess &&
      button("Point", () => desk.act(() => room.point(pointing ? null : card)), {
        "aria-pressed": pointing,
        "aria-disabled": desk.busy,
      }),
  );
}

/** @param {Desk} desk @param {MoveType} type @param {string} label */
function moveButton(desk, type, label) {
  return (
    desk.room.can(type) && button(label, () => desk.play({ type }), { "aria-disabled": desk.busy })
  );
}
