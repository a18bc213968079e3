"""Finding people to play with again, inviting them, and reaching those who are away."""
