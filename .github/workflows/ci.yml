name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    # .ci/run installs Debian's packages, as root.
    container:
      image: node:${{ matrix.node }}-bookworm
      # Tests kill processes, which an init must reap. Chromium needs the shared memory.
      options: --init --shm-size=1g
      # Debian 12's Compose is too old, so this lends it the runner's.
      volumes:
        - /usr/libexec/docker/cli-plugins/docker-compose:/usr/local/bin/docker-compose:ro
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Let root read a checkout that the runner owns
        run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
