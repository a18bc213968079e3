"""Web Push. `sending` and `encryption` are for the worker alone."""
