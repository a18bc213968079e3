// Plays against fieldoffice: timed games, an Idempotency-Key and a version on every move.
const { plan } = require("./plan");
const { stream } = require("./wire");

exports.newGame = async (http, { port, graphql, streams, setup, words, clues }, heard) => {
  const post = (path, token, body) => http.send("POST", `/api/v1/${path}`, token, body);
  const tokens = [];
  for (const name of ["A", "B"]) tokens.push((await post("guests", null, { name })).token);
  const options = { clue_seconds: 600, guess_seconds: 600 };
  const { id } = await post("games", tokens[0], { edition: "duet", seat: "side_a", words, options });
  await post(`games/${id}/seats`, tokens[1], { seat: "side_b" });
  const view = await post(`games/${id}/start`, tokens[0]);
  // The second player's key comes with their stream. Only a plan of the game needs it here.
  const other = setup ? null : await http.send("GET", `/api/v1/games/${id}`, tokens[1]);
  const first = view.version;
  const sockets = [];
  for (const side of streams ? [0, 1] : []) {
    const path = `/api/v1/games/${id}/stream`;
    sockets.push(await stream(port, path, tokens[side], (version) => heard(side, version - first)));
  }

  async function send(lane, token, move, key) {
    if (!graphql) return lane.send("POST", `/api/v1/games/${id}/moves`, token, move, key);
    const variables = { id, move: { ...move, type: move.type.toUpperCase() } };
    const answer = await lane.send("POST", "/graphql", token, { query: graphql, variables }, key);
    if (answer.errors) throw new Error(answer.errors[0].message);
    return answer.data.makeMove;
  }

  return {
    moves: other && plan([view.keys.side_a, other.keys.side_b], clues),
    async play(lane, side, move, made) {
      const answer = await send(lane, tokens[side], { ...move, version: first + made }, `${id}-${made}`);
      if (answer.version !== first + made + 1) throw new Error("a move was not accepted");
      return answer.result?.score;
    },
    close: () => sockets.forEach((socket) => socket.destroy()),
  };
};
