# nginx, two game processes, Redis and PostgreSQL. `docker compose up`, then open http://localhost:2567.
# For one container on SQLite, which is enough for a club, see deploy/compose.single.yml.
name: twoup

x-game: &game
  build: .
  restart: unless-stopped
  init: true
  # 2UP needs at most 10 s to hand its rooms over.
  stop_grace_period: 15s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://twoup@postgres/twoup
  # Not in the URL, which a / or # in it would break.
  PGPASSWORD: ${POSTGRES_PASSWORD-twoup}
  REDIS_URL: redis://redis
  TRUST_PROXY: "1"
  # With no value here, each is passed on as the host set it, or not at all. An empty secret stops start-up.
  PUBLIC_URL:
  ARCADE_NAME:
  ARCADE_LANGUAGE:
  CREATE_PASSWORD:
  ADMIN_TOKEN:
  KEEP_DAYS:
  LEVELS_BUDGET_MB:
  REPLAY_BUDGET_MB:
  LOG_LEVEL:
  DATABASE_DISK_MB:

x-often: &often
  interval: 5s
  timeout: 3s
  retries: 10

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - ${PORT:-2567}:80
    volumes:
      - ./deploy/nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
      - ./deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro
    environment:
      TWOUP_LISTEN: "80"
      TWOUP_TLS: ""
      TWOUP_PREFIX: ${TWOUP_PREFIX:-}
      # Docker's own DNS. `resolve` follows a container to its new address after an upgrade.
      TWOUP_RESOLVER: 127.0.0.11
      TWOUP_P1: game1:2567 resolve
      TWOUP_P2: game2:2567 resolve
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }
    healthcheck:
      <<: *often
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1${TWOUP_PREFIX:-}/healthz"]

  game1:
    <<: *game
    environment:
      <<: *settings
      PROCESS_PATH: /p1

  game2:
    <<: *game
    environment:
      <<: *settings
      PROCESS_PATH: /p2

  # It holds nothing that 2UP does not put back within seconds, so it keeps nothing on disk.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    tmpfs: /data
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, ping]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: twoup
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD-twoup}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, twoup]

volumes:
  postgres:
