"""The queue of reports, and what a player's page shows of this app."""
