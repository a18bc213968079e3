"""A view in, a move out. Nothing here can reach a stored game, a clock or the network."""
