"""One board a day in each language, the same for everyone, played with a bot."""
