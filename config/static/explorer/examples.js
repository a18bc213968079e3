// In order, these make a first tour. The room's code stands in for its id.

const code = `TOUR-${Math.floor(Math.random() * 1e6)}`;

/** @type {Record<string, {query: string, variables: object}>} */
export const EXAMPLES = {
  "Who am I?": {
    query: `{
  me {
    id
    name
  }
}`,
    variables: {},
  },
  "Open a room": {
    query: `mutation ($input: GameInput!) {
  createGame(input: $input) {
    id
    code
    status
    you { seat can }
  }
}`,
    variables: { input: { edition: "DUET", seat: "SIDE_A", code } },
  },
  "Follow the room": {
    query: `subscription ($id: ID!) {
  gameUpdates(id: $id) {
    events { version type }
    game {
      status
      players { name seat }
    }
  }
}`,
    variables: { id: code },
  },
};
