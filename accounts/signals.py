from django.dispatch import Signal

# Sent with `player` (an id) inside the transaction that then deletes the player.
player_departing = Signal()
