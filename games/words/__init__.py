"""Words and pictures for the cards, players' own lists, and the clue referee."""
