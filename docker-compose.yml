# `docker compose up -d` serves the game on port 3000. For HTTPS, add a file from deploy/.
# It needs Compose 2.24 or later.
name: kings-corner

services:
  kings-corner:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ports: ["${HOST:+[$HOST]:}${PORT:-3000}:3000"]
    # The server sees every name, so that it can refuse a misspelled one.
    env_file: [{ path: .env, required: false }]
    environment:
      # Each is optional, and comes from your shell or from a file named .env beside this one.
      PUBLIC_URL:
      TRUST_PROXY:
      CREATE_PASSWORD:
      DATABASE_URL:
      PUSH:
      KEEP_DAYS:
      KEEP_UNSTARTED_DAYS:
      KEEP_BACKUPS:
      LIMIT_SCALE:
      LOG_LEVEL:
      METRICS_PORT:
      # The values that .env has for these are not the container's.
      PORT: "3000"
      HOST: ""
      DATA_DIR: /data
      TS_AUTHKEY: ""
      TUNNEL_TOKEN: ""
    volumes:
      - data:/data

networks:
  default:
    # Without it, Docker relays all IPv6 visitors from one address, and they share its limits.
    enable_ipv6: ${IPV6:-true}
    ipam:
      # Before version 27, Docker picks no subnet by itself.
      config: [subnet: "fd6b:c41e:97a3:1::/64"]

volumes:
  data:
