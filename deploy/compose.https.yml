# Adds HTTPS to docker-compose.yml, from whose folder the paths here count:
#   DOMAIN=cards.example.com docker compose -f docker-compose.yml -f deploy/compose.https.yml up -d
services:
  kings-corner:
    # Only Caddy may reach it, since it now believes forwarded headers.
    ports: !reset []
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that points at this machine}/
      # Caddy, and a CDN if Caddy trusts one.
      TRUST_PROXY: "2"

  caddy:
    image: docker.io/library/caddy:2-alpine
    restart: unless-stopped
    depends_on: [kings-corner]
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN:
      CDN_RANGES:
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

volumes:
  caddy:
