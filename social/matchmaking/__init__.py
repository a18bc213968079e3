"""Finding a stranger to play Duet with."""
