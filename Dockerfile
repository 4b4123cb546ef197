# Any Debian-like image with Python 3.11 or newer and its venv module will do.
ARG BASE=python:3.13.11-slim-trixie

FROM ${BASE} AS build
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python3 -m venv /opt/referee \
    && /opt/referee/bin/pip install --no-cache-dir --requirement requirements/run.txt
COPY . .
RUN /opt/referee/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
RUN groupadd --gid 10001 referee \
    && useradd --no-log-init --uid 10001 --gid referee --home-dir /data --no-create-home referee \
    && install --directory --owner referee --group referee /data
COPY --from=build /opt/referee /opt/referee
ENV PATH=/opt/referee/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    REFEREE_DATABASE=/data/referee.db
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=30s --start-period=60s CMD ["referee", "health"]
# No shell in between, so that the SIGTERM of `docker stop` reaches the bot.
ENTRYPOINT ["referee"]
