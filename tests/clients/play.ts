// Plays a game of Duet through a client that is typed by the generated schema.d.ts.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

declare const process: { argv: string[] };
type Schemas = components["schemas"];

const baseUrl = process.argv[2];

function answer<T>(result: { data?: T; error?: Schemas["Problem"] }): T {
  if (result.data === undefined) throw new Error(result.error?.detail);
  return result.data;
}

async function guest(name: string) {
  const session = await createClient<paths>({ baseUrl }).POST("/api/v1/guests", { body: { name } });
  const headers = { Authorization: `Bearer ${answer(session).token}` };
  return createClient<paths>({ baseUrl, headers });
}

const [a, b] = [await guest("A"), await guest("B")];
const room = answer(await a.POST("/api/v1/games", { body: { edition: "duet", seat: "side_a" } }));
const params = { path: { game: room.id } };
answer(await b.POST("/api/v1/games/{game}/seats", { params, body: { seat: "side_b" } }));
let game = answer(await a.POST("/api/v1/games/{game}/start", { params }));

for (const [giver, guesser, side] of [[a, b, "side_a"], [b, a, "side_b"]] as const) {
  const body: Schemas["MoveInput"] = { type: "clue", word: "qqq", unlimited: true };
  const view = answer(await giver.POST("/api/v1/games/{game}/moves", { params, body }));
  for (const card of view.cards) {
    if (view.keys[side]?.[card.index] !== "agent" || card.covered) continue;
    const body: Schemas["MoveInput"] = { type: "guess", card: card.index };
    game = answer(await guesser.POST("/api/v1/games/{game}/moves", { params, body }));
  }
}
console.log(game.result?.winner, game.result?.score);
