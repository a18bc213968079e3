"""What every app's public API has in common: errors, input, paging and the two schemas."""
