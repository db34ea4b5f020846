# Three servers on one PostgreSQL, behind Caddy:
#   DOMAIN=cards.example.com docker compose -f deploy/compose.cluster.yml up -d --build
# Without DOMAIN it serves plain http on port 80.
name: kings-corner-cluster

# By itself Compose would look for .env only in this folder, and start with no CREATE_PASSWORD.
include:
  - path: cluster-services.yml
    project_directory: ..
