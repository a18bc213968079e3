"""What a process runs on: the database below the ORM, pub-sub, counters and threads."""
