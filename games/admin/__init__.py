"""The admin pages of games and packs."""
