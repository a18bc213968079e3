// Plays against boardgame.io, over its own transport. Its client's reducer is left out, to its gain.
const { io } = require("socket.io-client");
const { plan } = require("./plan");
const { Connection } = require("./wire");

exports.lane = async ({ port, clues }) => async (heard) => {
  const http = new Connection(port);
  const { matchID } = await http.send("POST", "/games/duet/create", null, { numPlayers: 2 });
  const seats = [];
  for (const side of [0, 1]) {
    const playerID = String(side);
    const joined = await http.send("POST", `/games/duet/${matchID}/join`, null, { playerID, playerName: "P" });
    const socket = io(`http://127.0.0.1:${port}/duet`, { transports: ["websocket"], forceNew: true });
    const seat = { socket, playerID, credentials: joined.playerCredentials };
    socket.emit("sync", matchID, playerID, seat.credentials, 2);
    seat.key = await new Promise((done) => socket.once("sync", (_, { state }) => done(state.G.keys[side])));
    socket.on("update", (_, state) => {
      heard(side, state._stateID);
      if (state._stateID === seat.awaited) seat.resolve(state.ctx.gameover?.score);
    });
    seats.push(seat);
  }
  http.socket.destroy();
  return {
    moves: plan(seats.map((seat) => seat.key), clues),
    play(side, { type, word, count, card }, made) {
      const { socket, playerID, credentials } = seats[side];
      const payload = { type, args: type === "clue" ? [word, count] : [card], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, made, matchID, playerID);
      return new Promise((resolve) => Object.assign(seats[side], { awaited: made + 1, resolve }));
    },
    close: () => seats.forEach((seat) => seat.socket.close()),
  };
};
