# Adds a Tailscale Funnel to docker-compose.yml, at https://kings-corner.YOUR-TAILNET.ts.net/.
# 1. In Tailscale's admin console, turn on MagicDNS and HTTPS certificates, and grant the node
#    attribute `funnel`: https://tailscale.com/kb/1223/tailscale-funnel
# 2. Make an auth key that is not ephemeral, and put it in .env as TS_AUTHKEY.
# 3. docker compose -f docker-compose.yml -f deploy/compose.tailscale.yml up -d
# 4. Disable key expiry for the new machine, or it is signed out after some months.
services:
  kings-corner:
    # Only the tunnel may reach it, since it now believes forwarded headers.
    ports: !reset []
    environment:
      # Tailscale replaces X-Forwarded-For with the visitor's address.
      TRUST_PROXY: "1"

  tailscale:
    image: docker.io/tailscale/tailscale:stable
    restart: unless-stopped
    security_opt: [no-new-privileges:true]
    depends_on: [kings-corner]
    environment:
      TS_AUTHKEY: ${TS_AUTHKEY:?Set TS_AUTHKEY to an auth key from Tailscale}
      TS_HOSTNAME: kings-corner
      TS_SERVE_CONFIG: /config/serve.json
      # The stored sign-in keeps the address the same, and outlasts the auth key.
      TS_STATE_DIR: /var/lib/tailscale
      TS_AUTH_ONCE: "true"
    volumes:
      - ./deploy/tailscale:/config:ro
      - tailscale:/var/lib/tailscale

volumes:
  tailscale:
