# `docker compose up -d` serves the game on port 3000. For HTTPS, see deploy/compose.https.yml.
name: kings-corner

services:
  kings-corner:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ports: ["${PORT:-3000}:3000"]
    # Each is optional, and comes from your shell or from a file named .env beside this one.
    environment:
      PUBLIC_URL:
      TRUST_PROXY:
      CREATE_PASSWORD:
      PUSH:
      KEEP_DAYS:
      KEEP_UNSTARTED_DAYS:
      KEEP_BACKUPS:
      LIMIT_SCALE:
      LOG_LEVEL:
      METRICS_PORT:
    volumes:
      - data:/data

volumes:
  data:
