# Postgres for Scenelab's tables and Dagster's storage. This file has not been run: the tests start Postgres directly.
#
#   export POSTGRES_PASSWORD=$(openssl rand -hex 16)   # keep it: the volume remembers the first one
#   docker compose up -d
#   export SCENELAB_DATABASE_URL=postgresql://scenelab:$POSTGRES_PASSWORD@127.0.0.1/scenelab
services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: scenelab
      POSTGRES_DB: scenelab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD first}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --username=scenelab]
      interval: 5s

volumes:
  postgres:
