// Plays against boardgame.io, over its own transport. Its client's reducer is left out, to its gain.
const { io } = require("socket.io-client");
const { plan } = require("./plan");

exports.newGame = async (http, { port, clues }, heard) => {
  const { matchID } = await http.send("POST", "/games/duet/create", null, { numPlayers: 2 });
  const seats = [];
  // Both join before either connects: a connection rewrites the match's players, and can lose one.
  for (const playerID of ["0", "1"]) {
    const joined = await http.send("POST", `/games/duet/${matchID}/join`, null, { playerID, playerName: "P" });
    seats.push({ playerID, credentials: joined.playerCredentials });
  }
  for (const [side, seat] of seats.entries()) {
    const socket = io(`http://127.0.0.1:${port}/duet`, { transports: ["websocket"], forceNew: true });
    seat.socket = socket;
    socket.emit("sync", matchID, seat.playerID, seat.credentials, 2);
    seat.key = await new Promise((done) => socket.once("sync", (_, { state }) => done(state.G.keys[side])));
    socket.on("update", (_, state) => {
      heard(side, state._stateID);
      if (state._stateID === seat.awaited) seat.resolve(state.ctx.gameover?.score);
    });
  }
  return {
    moves: plan(seats.map((seat) => seat.key), clues),
    play(_lane, side, { type, word, count, card }, made) {
      const { socket, playerID, credentials } = seats[side];
      const payload = { type, args: type === "clue" ? [word, count] : [card], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, made, matchID, playerID);
      return new Promise((resolve) => Object.assign(seats[side], { awaited: made + 1, resolve }));
    },
    close: () => seats.forEach((seat) => seat.socket.close()),
  };
};
