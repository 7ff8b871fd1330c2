name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # What clang-format and clang-tidy accept changes with their version, so the system is pinned.
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, .ci/run includes]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ${{ matrix.command }}

  windows:
    name: Windows, under Wine
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run windows
