packages:
  - packages/*
  - apps/*
  - tools

catalog:
  "@types/node": ^20.19.0
  fast-check: 4.11.1
  socket.io-client: 4.8.4
  vitest: 4.1.12
  zod: 4.6.7

# Express and Engine.IO would each bring their own copy of this table.
overrides:
  mime-db: 1.54.0

onlyBuiltDependencies:
  - esbuild
