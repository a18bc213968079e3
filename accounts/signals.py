from django.dispatch import Signal

# Sent with `player` (an id) inside the transaction that then deletes the player.
player_departing = Signal()

# Sent before that, once for all the `players` (ids) and `applications` that go together, so that
# each app can lock in one pass what it is about to change.
erasure_beginning = Signal()

# Sent with `player` inside the transaction in which a moderator bans or renames them.
player_banned = Signal()
player_renamed = Signal()

# Asks each app what would go with some `players` (a query). It answers with `erasure.Loss`es.
erasure_foreseen = Signal()
