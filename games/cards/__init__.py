"""What games are dealt from: word packs, a game's deck, and the pictures."""
