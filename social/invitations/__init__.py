"""Asking someone into a room or a campaign."""
