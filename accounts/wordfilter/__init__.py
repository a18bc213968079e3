"""Which names and clues are not shown to strangers."""
