"""The admin site: its look, its login, its dashboard and its groups."""
