# Copy this file to config.yaml, in the folder where you start the referee. To keep it elsewhere,
# name it with `referee --config PATH` or $REFEREE_CONFIG. Every key may be left out or left empty.

# The bot's token, from the Bot page of Discord's developer portal (see docs/hosting.md).
# Whoever has it controls the bot, so keep it out of chat and out of git.
# Without one, the referee opens a table in the terminal. $DISCORD_TOKEN wins over this key.
token: ""

# The SQLite file that holds every game. It is made on the first start.
# A relative path starts from this file's folder. Left out, it is referee.db in the folder where
# you start the referee. $REFEREE_DATABASE wins over this key.
database: referee.db

# How much to log: debug, info, warning, error or critical.
log_level: info

# The running referee backs the database up this often, in hours, and keeps this many copies.
# `off` stops that. Left empty, the folder is `backups`, beside the database; another disk is safer.
backup_hours: 24
backups_kept: 7
backup_folder:

# From 2,500 servers on, Discord requires shards. Give their number, or `auto` for Discord's advice.
# $REFEREE_SHARD_COUNT wins over this key.
shard_count: 1

# To split the shards among processes, give each its own, as in 0-3, and its own database.
# Left empty, this process has them all. $REFEREE_SHARDS wins over this key.
shards:

# How many posts and edits a second Discord allows the bot, over all its processes.
# Change it only if Discord has raised your bot's limit.
requests_per_second: 50
