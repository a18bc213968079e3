"""Pairs of deals that differ only in what one seat may not know."""

MOVE_TYPES = [*["guess"] * 6, *["clue"] * 3, "end_turn", "invalid_clue", "cover", "sand_timer"]


def redeal(keys, seat, random):
    """Another deal with the seat's own key unchanged, and the cards on which the two agree.

    Play must keep to those cards, since a guess rightly tells everyone what its card is.
    """
    dealt = {name: list(key) for name, key in keys.items() if key}
    size = len(next(iter(dealt.values())))
    own = dealt.get(seat, [None] * size)
    while True:
        twin = {name: list(key) for name, key in dealt.items()}
        for _ in range(4):
            one = random.randrange(size)
            other = random.choice([card for card in range(size) if own[card] == own[one]])
            for key in twin.values():
                key[one], key[other] = key[other], key[one]
        alike = [c for c in range(size) if all(twin[k][c] == dealt[k][c] for k in dealt)]
        if len(alike) < size:
            return {name: tuple(key) for name, key in twin.items()}, alike
