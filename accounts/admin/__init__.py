"""The admin pages of players, applications and the audit log, and what all pages build on."""
