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
