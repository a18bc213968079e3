// The API's names and events, in English.

/** @import { Card, Clue, Edition, Game, GameBasics, GameEvent, Identity, Party, Result, Seat } from "../api/types.js" */

/** @type {Record<Edition, string>} */
export const EDITIONS = {
  duet: "Duet",
  classic: "Classic",
  pictures: "Pictures",
  undercover: "Undercover",
};

/** @type {Record<Party, string>} */
export const PARTIES = { side_a: "Side A", side_b: "Side B", red: "Red", blue: "Blue" };

/** @type {Record<Seat, string>} */
export const SEATS = {
  side_a: "Side A",
  side_b: "Side B",
  red_spymaster: "Red spymaster",
  red_operative: "Red operative",
  blue_spymaster: "Blue spymaster",
  blue_operative: "Blue operative",
  table: "Guesser for both teams",
  spectator: "Spectator",
};

/** @type {Record<Identity, string>} */
export const IDENTITIES = {
  agent: "agent",
  red: "red agent",
  blue: "blue agent",
  bystander: "bystander",
  assassin: "assassin",
};

/** @type {Record<Result["reason"], string>} */
const REASONS = {
  all_agents: "Every agent was found.",
  assassin: "Someone met the assassin.",
  out_of_turns: "The bank could not pay for that mistake.",
  sudden_death_miss: "A guess missed in sudden death.",
  out_of_time: "Time ran out in sudden death.",
  resigned: "The last player on a side resigned.",
};

/** @param {number} number @param {string} one @param {string} [many] */
export function count(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}

/** @param {string[]} items @param {Intl.ListFormatType} [type] */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** @param {string} refusal */
export function withSeatNames(refusal) {
  return refusal.replace(/\b[a-z]+_[a-z]+\b/g, (name) => SEATS[/** @type {Seat} */ (name)] ?? name);
}

/** @param {Seat | null | undefined} seat */
export function partyOf(seat) {
  return /** @type {Party[]} */ (Object.keys(PARTIES)).find((party) => seat?.startsWith(party));
}

/** @param {GameBasics} game */
export function gameTitle(game) {
  return game.series?.title ?? EDITIONS[game.edition];
}

/** @param {GameBasics} game */
export function standing({ status, result, you, waiting_for }) {
  if (status === "lobby") return "Not started";
  if (status === "playing" && waiting_for.length && !you.your_turn) return "On hold";
  if (status === "playing") return you.your_turn ? "Your turn" : "Under way";
  if (!result) return "Abandoned";
  if (!result.winner) return "Mission failed";
  return result.winner === "players" ? "Mission complete" : `${PARTIES[result.winner]} wins`;
}

/** @param {Game} game */
export function reasonForEnd({ result }) {
  if (!result) return "This game was ended without a result.";
  if (result.reason !== "all_agents" || result.winner === "players") return REASONS[result.reason];
  return `Every ${result.winner ?? "blue"} agent was found.`;
}

/** @param {GameBasics} game */
export function emptySeats({ waiting_for }) {
  const seats = listed(waiting_for.map((seat) => SEATS[seat]));
  return seats && `${seats} ${waiting_for.length === 1 ? "is" : "are"} empty`;
}

/** @param {GameBasics} game @param {string | null | undefined} id */
export function nameOf(game, id) {
  return game.players.find((player) => player.id === id)?.name ?? "Someone";
}

/**
 * Real cards go by their place: A1 is at the top left.
 * @param {Game} game @param {Card} card
 */
export function cardName({ columns }, { word, image_alt, index }) {
  return word ?? image_alt ?? `${"ABCDE"[index % columns]}${Math.floor(index / columns) + 1}`;
}

/** @param {Game} game @param {Card} card */
export function cardLanguage({ card_languages, options }, { index }) {
  return card_languages[index] ?? options.language;
}

/** @param {Partial<Clue>} clue */
export function clueParts({ word, count, unlimited }) {
  return { word: word ?? "Said aloud", number: unlimited ? "∞" : String(count) };
}

/**
 * What the game is waiting for.
 * @param {Game} game
 */
export function situation(game) {
  const { turn, you, paused, options } = game;
  if (!turn) return "";
  if (game.waiting_for.length) return `On hold: ${emptySeats(game)}`;
  if (paused)
    return you.can.includes("resume") ? "Paused until you resume" : "Paused until the host resumes";
  if (turn.phase === "sudden_death") {
    // A side whose own agents are all found has left its partner nothing to guess.
    const [done] = game.sides_done;
    return done
      ? `Sudden death: only ${PARTIES[done]} may guess`
      : "Sudden death: either side may guess";
  }
  if (turn.phase === "guess") {
    if (you.can.includes("guess") && you.seat?.endsWith("_spymaster"))
      return "Tap the cards that your team guesses";
    const left =
      turn.guesses_left === null ? "" : `, ${count(turn.guesses_left, "guess", "guesses")} left`;
    const guessers =
      turn.giver && { ...PARTIES, side_a: PARTIES.side_b, side_b: PARTIES.side_a }[turn.giver];
    return (
      (you.your_turn && you.seat !== "table" ? "Your turn to guess" : `${guessers} is guessing`) +
      left
    );
  }
  if (you.can.includes("cover")) {
    return options.cooperative
      ? "Cover a blue agent for the opponent"
      : "You may cover one of your agents, then give a clue";
  }
  if (you.can.includes("clue"))
    return turn.giver ? "Your turn to give a clue" : "Either side may give the clue";
  return turn.giver
    ? `${PARTIES[turn.giver]} is thinking of a clue`
    : "Waiting for a clue from either side";
}

/**
 * An event as a sentence, or nothing for one that is not worth saying.
 * @param {Game} game @param {GameEvent} event
 */
export function tell(game, { type, actor, data }) {
  const who = nameOf(game, actor);
  const card = typeof data.card === "number" && cardName(game, game.cards[data.card]);
  const outcome = data.outcome && IDENTITIES[data.outcome];
  switch (type) {
    case "seated":
      return data.seat === "spectator"
        ? `${nameOf(game, data.player)} is watching.`
        : `${nameOf(game, data.player)} took a seat: ${data.seat && SEATS[data.seat]}.`;
    case "started":
      return "The cards were dealt.";
    case "clue":
      return `${who} gave a clue: ${clueParts(data).word}, ${data.unlimited ? "unlimited" : data.count}.`;
    case "guess":
      return `${who} guessed ${card}: ${outcome}.`;
    case "cover":
      return `${who} covered ${card}: ${outcome}.`;
    case "point":
      return card ? `${who} points at ${card}.` : "";
    case "end_turn":
      return `${who} ended the turn.`;
    case "invalid_clue":
      return `${who} called the clue invalid.`;
    case "sand_timer":
      return `${who} turned the sand timer.`;
    case "sand_timer_taken_back":
      return `${who} took the sand timer back.`;
    case "left":
      return `${nameOf(game, data.player ?? actor)} left.`;
    case "removed":
      return `${nameOf(game, data.player)} was removed.`;
    case "resigned":
      return `${who} resigned.`;
    case "shuffled":
      return `${who} shuffled the teams.`;
    case "host_claimed":
      return `${who} claimed the room.`;
    case "host_claim_ended":
      return "The claim to the room has ended.";
    case "host_changed":
      return `${nameOf(game, game.host)} is now the host.`;
    case "pause":
      return `${who} paused the game.`;
    case "resume":
      return `${who} resumed the game.`;
    case "timeout":
      return "Time ran out.";
    case "rematch":
      return `${who} asked for a rematch.`;
    default:
      return "";
  }
}
