# One container on SQLite. From the clone: `docker compose -f deploy/compose.single.yml up -d`.
name: twoup-single

services:
  arcade:
    build: ..
    restart: unless-stopped
    init: true
    # 2UP needs at most 10 s to save its rooms.
    stop_grace_period: 15s
    ports:
      - 2567:2567
    env_file:
      - { path: ../.env, required: false }
    # These win over .env, which may be written for `npm start`.
    environment:
      PORT: "2567"
      HOST: ""
      DATA_DIR: /data
    volumes:
      - data:/data

volumes:
  data:
