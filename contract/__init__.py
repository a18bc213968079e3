"""What every app builds on.

For the public API: errors, input, paging and the two schemas. For serving it: threads, batches,
prepared statements, hints and counters.
"""
