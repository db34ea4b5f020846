# The services of compose.cluster.yml. Paths count from the top of the clone.
x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  depends_on:
    valkey:
      condition: service_healthy
  environment:
    REDIS_URL: redis://valkey:6379
    TRUST_PROXY: "1"
    # A bare name would not be looked up in the .env at the top.
    PUBLIC_URL: ${PUBLIC_URL:-}
    CREATE_PASSWORD: ${CREATE_PASSWORD:-}
    PUSH: ${PUSH:-}
    KEEP_DAYS: ${KEEP_DAYS:-}
    KEEP_UNSTARTED_DAYS: ${KEEP_UNSTARTED_DAYS:-}
    LIMIT_SCALE: ${LIMIT_SCALE:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    METRICS_PORT: ${METRICS_PORT:-}

services:
  server-1: *server
  server-2: *server
  server-3: *server

  valkey:
    image: docker.io/valkey/valkey:9-alpine
    restart: unless-stopped
    # Each write reaches the disk before it is answered, and no table is evicted to make room.
    command: valkey-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 5s
    volumes:
      - valkey:/data

  caddy:
    image: docker.io/library/caddy:2-alpine
    restart: unless-stopped
    depends_on: [server-1, server-2, server-3]
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:-:80}
    volumes:
      - ./deploy/cluster.Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  valkey:
  caddy:
