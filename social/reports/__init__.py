"""Telling the moderators about a player."""
