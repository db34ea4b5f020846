# The services of compose.cluster.yml. Paths count from the top of the clone.
x-server: &server
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  depends_on:
    postgres:
      condition: service_healthy
  # The server sees every name, so that it can refuse a misspelled one.
  env_file: [{ path: .env, required: false }, { path: deploy/.env, required: false }]
  environment:
    DATABASE_URL: postgres:///postgres?host=/var/run/postgresql&user=postgres
    # Caddy, and a CDN if Caddy trusts one.
    TRUST_PROXY: "2"
    # A bare name would not be looked up in the .env at the top.
    PUBLIC_URL: ${PUBLIC_URL:-}
    CREATE_PASSWORD: ${CREATE_PASSWORD:-}
    PUSH: ${PUSH:-}
    KEEP_DAYS: ${KEEP_DAYS:-}
    KEEP_UNSTARTED_DAYS: ${KEEP_UNSTARTED_DAYS:-}
    KEEP_BACKUPS: ${KEEP_BACKUPS:-}
    LIMIT_SCALE: ${LIMIT_SCALE:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    METRICS_PORT: ${METRICS_PORT:-}
    # The values that .env has for these are not the container's.
    PORT: "3000"
    HOST: ""
    DATA_DIR: /data
    TS_AUTHKEY: ""
    TUNNEL_TOKEN: ""
  volumes:
    # Any of the servers may make the day's backup.
    - data:/data
    - socket:/var/run/postgresql
    # So that a server does not start empty beside the data of release 1.x.
    - valkey:/data/valkey:ro

services:
  server-1: *server
  server-2: *server
  server-3: *server

  postgres:
    image: docker.io/library/postgres:17-alpine
    restart: unless-stopped
    # With no network it needs no password. Only the servers, which share its socket, can reach it.
    network_mode: none
    environment:
      POSTGRES_HOST_AUTH_METHOD: trust
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --data-checksums
    healthcheck:
      # Not by the socket, which also answers while the image makes its first database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 60s
    volumes:
      - postgres:/var/lib/postgresql/data
      - socket:/var/run/postgresql

  caddy:
    image: docker.io/library/caddy:2-alpine
    restart: unless-stopped
    depends_on: [server-1, server-2, server-3]
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:-:80}
      CDN_RANGES: ${CDN_RANGES:-}
    volumes:
      - ./deploy/cluster.Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  # These two bring over the data of release 1.x, and run only when asked. See CHANGELOG.md.
  import:
    <<: *server
    profiles: [import]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy
      valkey:
        condition: service_healthy
    command: kings-corner import-redis redis://valkey:6379

  valkey:
    image: docker.io/valkey/valkey:9-alpine
    profiles: [import]
    command: valkey-server --appendonly yes
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s
    volumes:
      - valkey:/data

networks:
  default:
    # Without it, Docker relays all IPv6 visitors from one address, and they share its limits.
    enable_ipv6: ${IPV6:-true}
    ipam:
      # Before version 27, Docker picks no subnet by itself.
      config: [subnet: "fd6b:c41e:97a3:2::/64"]

volumes:
  data:
  postgres:
  socket:
  caddy:
  valkey:
