// Plays a game of Duet and a classic one through a client typed by the generated schema.d.ts.
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./schema.js";

declare const process: { argv: string[] };
type Schemas = components["schemas"];
type Game = Schemas["Game"];
type Player = Client<paths>;

const baseUrl = process.argv[2];
const CLUE: Schemas["MoveInput"] = { type: "clue", word: "qqq", unlimited: true };

function answer<T>(result: { data?: T; error?: Schemas["Problem"] }): T {
  if (result.data === undefined) throw new Error(result.error?.detail);
  return result.data;
}

async function guest(name: string) {
  const session = await createClient<paths>({ baseUrl }).POST("/api/v1/guests", { body: { name } });
  const headers = { Authorization: `Bearer ${answer(session).token}` };
  return createClient<paths>({ baseUrl, headers });
}

async function deal(edition: Schemas["Edition"], ...seats: Schemas["Seat"][]) {
  const players = await Promise.all(seats.map(guest));
  const [host, ...others] = players;
  const room = answer(await host.POST("/api/v1/games", { body: { edition, seat: seats[0] } }));
  const params = { path: { game: room.id } };
  for (const [index, player] of others.entries()) {
    const body = { seat: seats[index + 1] };
    answer(await player.POST("/api/v1/games/{game}/seats", { params, body }));
  }
  return { game: answer(await host.POST("/api/v1/games/{game}/start", { params })), players };
}

function move(game: Game, player: Player, body: Schemas["MoveInput"]) {
  return player.POST("/api/v1/games/{game}/moves", { params: { path: { game: game.id } }, body });
}

/** A clue, and a guess at every card that the giver's key shows as `identity`. */
async function turn(
  game: Game,
  [giver, guesser]: Player[],
  key: keyof Game["keys"],
  identity: Schemas["Identity"],
) {
  const view = answer(await move(game, giver, CLUE));
  for (const card of view.cards) {
    if (view.keys[key]?.[card.index] !== identity || card.covered) continue;
    game = answer(await move(game, guesser, { type: "guess", card: card.index }));
  }
  return game;
}

async function duet() {
  const { game, players } = await deal("duet", "side_a", "side_b");
  const [a, b] = players;
  console.log((await move(game, a, { type: "end_turn" })).error?.code);
  await turn(game, [a, b], "side_a", "agent");
  const { result } = await turn(game, [b, a], "side_b", "agent");
  console.log(result?.winner, result?.score);
}

/** The first team passes after one card, and the second finds all of its own. */
async function classic() {
  const seats = ["red_spymaster", "red_operative", "blue_spymaster", "blue_operative"] as const;
  const { game, players } = await deal("classic", ...seats);
  const teams = { red: players.slice(0, 2), blue: players.slice(2) };
  const first = game.turn?.giver === "red" ? "red" : "blue";
  const second = first === "red" ? "blue" : "red";
  const [spymaster, operative] = teams[first];
  const { keys } = answer(await move(game, spymaster, CLUE));
  answer(await move(game, operative, { type: "guess", card: keys.teams?.indexOf(first) }));
  answer(await move(game, operative, { type: "end_turn" }));
  const { status, result } = await turn(game, teams[second], "teams", second);
  if (result?.winner !== second) throw new Error(`${result?.winner} won, not ${second}`);
  console.log(status, result.reason);
}

await duet();
await classic();
