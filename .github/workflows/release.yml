name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-latest
    # A package runs on the system that built it and on later ones.
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run test package web windows
      - name: Add the site and the single file
        working-directory: build/ci/release/web
        run: |
          cp pegs-and-ladders.html ../packages/
          cd site && cmake -E tar cf "../../packages/pegs-and-ladders-${GITHUB_REF_NAME#v}-site.zip" --format=zip ./*
      - name: Check that the tag is the project's version
        run: test "$(dpkg-deb --field build/ci/release/packages/*.deb Version)" = "${GITHUB_REF_NAME#v}"
      - name: Take this version's part of the changelog
        run: sed -n "/^## ${GITHUB_REF_NAME#v}$/,/^## /{/^## /!p}" CHANGELOG.md >build/ci/release/packages/notes.md
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/ci/release/packages/
          if-no-files-found: error

  publish:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" ./pegs-* --repo "$GITHUB_REPOSITORY" --draft --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
