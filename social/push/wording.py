"""Every sentence that a push can hold: a title and a body."""

SENTENCES = {
    "your_turn": ("Your turn", "It is your move in {place}."),
    "nudge": ("They are waiting for you", "You were nudged in {place}."),
    "deadline_near": ("Time is running out", "Your turn in {place} ends soon."),
    "lobby_full": ("Everyone is here", "{place} is ready to start."),
    "host_claim": ("Are you still there?", "Someone asks to take over as host of {place}."),
    "departure": ("Someone left", "A player has left {place}."),
    "won": ("You won", "Your game of {place} is over."),
    "lost": ("You lost", "Your game of {place} is over."),
    "over": ("Game over", "Your game of {place} is over."),
    "game_invitation": ("An invitation", "{sender} invites you to play {place}."),
    "campaign_invitation": ("An invitation", "{sender} invites you to the campaign {place}."),
}
