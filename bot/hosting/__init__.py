"""What the host needs around the games: the lock, backups, shards, logs and checks."""
