"""Games in PostgreSQL: the store, its SQL, the stored format and a cache."""
