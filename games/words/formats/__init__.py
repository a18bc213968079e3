"""The forms in which people keep a list of words."""
