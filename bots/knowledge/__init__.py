"""What bots know of words: a table of associations, WordNet and a sentence encoder."""
