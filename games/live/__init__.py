"""Streams: a `hub` in each web process feeds the `subscribers` that `subscribe` has let in."""
