# With DISCORD_TOKEN in the environment, or in a file `.env` beside this one:
#   docker compose up --detach --build
services:
  referee:
    build: .
    # Safe, as the referee slows its own logins long before Discord would reset its token.
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token in the environment or in .env}
    volumes:
      - data:/data
    stop_grace_period: 20s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:
