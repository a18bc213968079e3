"""Streams: a `hub` in each web process feeds the `subscribers` that `opening` has let in."""
