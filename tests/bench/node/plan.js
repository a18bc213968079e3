// One whole game from its two keys: clues, two right guesses each, and a stop, until it is won.
exports.plan = (keys, clues) => {
  const covered = new Set();
  const left = (side) => keys[side].flatMap((id, card) => (id === "agent" && !covered.has(card) ? [card] : []));
  const moves = [];
  for (let turn = 0, giver = 0; covered.size < 15; turn++) {
    moves.push([giver, { type: "clue", word: clues[turn], count: 2 }]);
    for (const card of left(giver).slice(0, 2)) {
      covered.add(card);
      moves.push([1 - giver, { type: "guess", card }]);
    }
    if (left(giver).length) moves.push([1 - giver, { type: "end_turn" }]);
    if (left(1 - giver).length) giver = 1 - giver;
  }
  return moves;
};
