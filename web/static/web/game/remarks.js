// Why the game stands as it does, when the board does not show it: expiries, penalties and pauses.

/** @import { Game, GameEvent } from "../api/types.js" */
import { nameOf, PARTIES } from "./wording.js";

// Each of these outdates what was said about the one before it.
const TELLING = ["started", "clue", "guess", "cover", "end_turn", "invalid_clue", "timeout"];

/** @param {Game} game @param {GameEvent[]} events */
export function remark(game, events) {
  const past = events.filter(({ version }) => version <= game.version);
  const last = past.findLast(({ type }) => TELLING.includes(type));
  const aside = past.findLast(({ type }) => /^(pause|resume|sand_timer)/.test(type));
  if (!last) return "";
  const latest = aside && aside.version > last.version ? aside : last;
  const who = nameOf(game, latest.actor);
  if (game.paused) {
    return latest.type === "timeout"
      ? "Time ran out four times in a row, so the game paused itself."
      : `${who} paused the game.`;
  }
  if (game.turn?.phase === "sudden_death") return suddenDeath(last);
  if (latest.type === "sand_timer") return `${who} turned the sand timer.`;
  if (last.type === "timeout") return expiry(game, last);
  if (last.type === "invalid_clue") return penalty(game, last);
  if (last.type === "guess" && tokensSpent(past, last) === 2)
    return "No mistakes were left, so that bystander cost two tokens.";
  if (last.type === "started" && game.options.blank_cards)
    return "Agree on the corner of your real cards that is A1.";
  const [done] = game.sides_done;
  return done ? `All agents on ${PARTIES[done]}’s key are found.` : "";
}

/** @param {GameEvent} last */
function suddenDeath({ type }) {
  if (type === "timeout") return "Time ran out on the last token. One miss now loses.";
  if (type === "invalid_clue") return "The invalid clue cost the last token. One miss now loses.";
  return "The bank is empty. No more clues, and one miss loses.";
}

/** @param {Game} game @param {GameEvent} timeout */
function expiry({ bank }, { data: { phase, giver } }) {
  if (bank) {
    return phase === "clue"
      ? "Time ran out for the clue, which cost a token."
      : "Time ran out for guessing, so the turn ended and used its token.";
  }
  const team = PARTIES[giver ?? "red"];
  return phase === "clue"
    ? `Time ran out for ${team}’s clue, so the turn passed.`
    : `Time ran out for ${team}’s guesses, so the turn passed.`;
}

/** @param {Game} game @param {GameEvent} call */
function penalty(game, { actor }) {
  return game.bank
    ? "Called invalid, which cost a token."
    : `${nameOf(game, actor)} called the clue invalid, which ended the turn.`;
}

/** @param {GameEvent[]} events @param {GameEvent} move */
function tokensSpent(events, move) {
  const before = events.findLast(
    ({ version, data }) => version < move.version && (data.bank || data.options),
  )?.data;
  return (
    move.data.bank && (before?.bank?.turns ?? before?.options?.turns ?? 0) - move.data.bank.turns
  );
}
