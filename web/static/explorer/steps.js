// The tour's steps. Each `keeps` something from its answer for the steps that follow.

/**
 * @typedef {{ada?: string, ben?: string, room?: string, agent?: number}} Kept
 * @typedef {object} Step
 * @property {string} title
 * @property {string} query
 * @property {"ada" | "ben"} [as] whose token it sends
 * @property {(keyof Kept)[]} [needs] what it lacks until an earlier step has run
 * @property {(kept: Kept) => object} [variables]
 * @property {[keyof Kept, (data: any) => string | number]} [keeps]
 */

/** @type {Step[]} */
export const STEPS = [
  {
    title: "Become a guest",
    query: `# A guest needs only a name. The next steps send its token: see Headers, below.
mutation BecomeGuest {
  createGuest(input: {name: "Ada"}) {
    token
    player { id name }
  }
}`,
    keeps: ["ada", (data) => data.createGuest.token],
  },
  {
    title: "Open a room",
    query: `# Ada opens a game of Duet.
mutation OpenRoom {
  createGame(
    input: {edition: DUET, seat: SIDE_A}
  ) {
    id
    code
    status
  }
}`,
    as: "ada",
    keeps: ["room", (data) => data.createGame.id],
  },
  {
    title: "Follow it",
    query: `# This keeps running, in a pane of its own, while you go on with the tour.
subscription Follow($room: ID!) {
  gameUpdates(id: $room) {
    events { version type }
    game {
      status
      players { name seat }
    }
  }
}`,
    as: "ada",
    needs: ["room"],
    variables: ({ room }) => ({ room }),
  },
  {
    title: "Add a partner",
    query: `# Duet takes two. Ben gets his own token.
mutation AddPartner {
  createGuest(input: {name: "Ben"}) {
    token
  }
}`,
    keeps: ["ben", (data) => data.createGuest.token],
  },
  {
    title: "Take a seat",
    query: `# Sent with Ben's token.
mutation TakeSeat($room: ID!) {
  takeSeat(
    gameId: $room
    input: {seat: SIDE_B}
  ) {
    players { name seat }
  }
}`,
    as: "ben",
    needs: ["room"],
    variables: ({ room }) => ({ room }),
  },
  {
    title: "Deal",
    query: `# Ada deals. She sees her key, not Ben's.
mutation Deal($room: ID!) {
  startGame(gameId: $room) {
    status
    you { can }
    keys { sideB sideA }
    cards { index word }
  }
}`,
    as: "ada",
    needs: ["room"],
    variables: ({ room }) => ({ room }),
    keeps: ["agent", (data) => data.startGame.keys.sideA.indexOf("AGENT")],
  },
  {
    title: "Give a clue",
    query: `# Ada's move. A word from the board would be refused.
mutation GiveClue($room: ID!) {
  makeMove(
    gameId: $room
    move: {type: CLUE, word: "hunch", count: 1}
  ) {
    turn { phase clue { word count } }
  }
}`,
    as: "ada",
    needs: ["room", "agent"],
    variables: ({ room }) => ({ room }),
  },
  {
    title: "Guess",
    query: `# Ben's move. The tour picked an agent from Ada's key; try another card next.
mutation Guess($room: ID!, $card: Int!) {
  makeMove(
    gameId: $room
    move: {type: GUESS, card: $card}
  ) {
    remaining { agents }
    you { can }
    cards { word covered }
  }
}`,
    as: "ben",
    needs: ["room", "agent"],
    variables: ({ room, agent }) => ({ room, card: agent }),
  },
];
