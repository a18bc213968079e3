// Duet on boardgame.io, with hidden keys: node peer.js PORT [POSTGRES_SOCKET_FOLDER]
const { PostgresStore } = require("bgio-postgres");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const PAIRS = { aa: 3, ab: 5, ax: 1, ba: 5, bb: 7, bx: 1, xa: 1, xb: 1, xx: 1 };
const NAMES = { a: "agent", b: "bystander", x: "assassin" };
const WORDS = Array.from({ length: 400 }, (_, n) => `WORD${n}`);

const isDone = (G, side) => G.keys[side].every((id, card) => id !== "agent" || G.covered[card]);
const isGuessing = (G, side) => G.clue !== null && G.giver !== side;

function nextTurn(G, cleanStop) {
  G.turns -= 1;
  G.cleanStops += cleanStop ? 1 : 0;
  G.giver = isDone(G, 1 - G.giver) ? G.giver : 1 - G.giver;
  Object.assign(G, { clue: null, guesses: 0 });
}

const moves = {
  clue({ G, playerID }, word, count) {
    const side = Number(playerID);
    const visible = G.words.some((w, card) => !G.covered[card] && w === word.toUpperCase());
    if (G.clue || (G.giver ?? side) !== side || visible) return INVALID_MOVE;
    Object.assign(G, { clue: { word, count }, giver: side });
  },
  guess({ G, playerID }, card) {
    const side = Number(playerID);
    if (!isGuessing(G, side) || G.covered[card] || G.marks[card].includes(side)) return INVALID_MOVE;
    const identity = G.keys[1 - side][card];
    G.guesses += 1;
    if (identity === "bystander") {
      G.marks[card].push(side);
      nextTurn(G, false);
    } else {
      G.covered[card] = identity;
      if (isDone(G, G.giver)) nextTurn(G, true);
    }
  },
  end_turn({ G, playerID }) {
    if (!isGuessing(G, Number(playerID)) || !G.guesses) return INVALID_MOVE;
    nextTurn(G, true);
  },
};

const duet = {
  name: "duet",
  disableUndo: true,
  setup({ random }) {
    const pairs = random.Shuffle(Object.entries(PAIRS).flatMap(([pair, n]) => Array(n).fill(pair)));
    return {
      words: random.Shuffle(WORDS).slice(0, 25),
      keys: [0, 1].map((side) => pairs.map((pair) => NAMES[pair[side]])),
      covered: Array(25).fill(null),
      marks: pairs.map(() => []),
      ...{ turns: 9, cleanStops: 0, giver: null, clue: null, guesses: 0 },
    };
  },
  turn: { activePlayers: ActivePlayers.ALL },
  moves: Object.fromEntries(Object.entries(moves).map(([name, move]) => [name, { move, client: false }])),
  playerView: ({ G, playerID }) => ({
    ...G,
    keys: G.keys.map((key, side) => (String(side) === playerID ? key : null)),
  }),
  endIf({ G }) {
    if (isDone(G, 0) && isDone(G, 1)) return { score: 3 * G.turns + G.cleanStops };
    if (G.covered.includes("assassin") || G.turns === 0) return { score: null };
  },
};

const [port, host] = process.argv.slice(2);
const postgres = { host, username: "fieldoffice", database: "peer", logging: false, pool: { max: 14 } };
const server = Server({ games: [duet], origins: [], db: host && new PostgresStore(postgres) });
// Its `run` would listen on every interface.
server.run({ port: { port: Number(port), host: "127.0.0.1" } });
