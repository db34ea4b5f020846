# Adds a named Cloudflare tunnel to docker-compose.yml. It needs a domain that is on Cloudflare.
# 1. In Cloudflare's dashboard, create a tunnel, and route a host name to http://kings-corner:3000.
# 2. Put the token from its install command in .env as TUNNEL_TOKEN.
# 3. docker compose -f docker-compose.yml -f deploy/compose.cloudflare.yml up -d
services:
  kings-corner:
    # Only the tunnel may reach it, since it now believes forwarded headers.
    ports: !reset []
    environment:
      # Cloudflare appends the visitor's address to X-Forwarded-For, and cloudflared adds none.
      TRUST_PROXY: "1"

  cloudflared:
    image: docker.io/cloudflare/cloudflared:latest
    command: [tunnel, --no-autoupdate, run]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    depends_on: [kings-corner]
    environment:
      TUNNEL_TOKEN: ${TUNNEL_TOKEN:?Set TUNNEL_TOKEN to the token of a Cloudflare tunnel}
