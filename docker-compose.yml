# `docker compose up -d` serves the game on port 3000. For HTTPS, add a file from deploy/.
name: kings-corner

services:
  kings-corner:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    ports: ["${HOST:+[$HOST]:}${PORT:-3000}:3000"]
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

networks:
  default:
    # Without it, Docker relays all IPv6 visitors from one address, and they share its limits.
    enable_ipv6: ${IPV6:-true}
    ipam:
      # Before version 27, Docker picks no subnet by itself.
      config: [subnet: "fd6b:c41e:97a3:1::/64"]

volumes:
  data:
