# Builds the downloads, tries each on its own system, and on a tag such as v0.3.0 publishes them and the page.
# The work is done by scripts in src/packaging, which tests/release/run runs too.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12 # the libraries come from Debian's source packages
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: src/packaging/release
      - name: Record the models that the Linux program makes
        run: src/packaging/try-download dist/mazesmith-linux-x86_64.tar.gz >models.txt
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            dist
            models.txt

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, archive: mazesmith-linux-x86_64.tar.gz }
          - { system: ubuntu-24.04-arm, archive: mazesmith-linux-aarch64.tar.gz }
          - { system: windows-latest, archive: mazesmith-windows-x86_64.zip }
          - { system: macos-latest, archive: mazesmith-macos.tar.gz }
          - { system: macos-15-intel, archive: mazesmith-macos.tar.gz }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - name: The main commands work, and make the same models
        run: src/packaging/try-download "dist/$ARCHIVE" | diff models.txt -
        env:
          ARCHIVE: ${{ matrix.archive }}

  publish:
    if: github.ref_type == 'tag'
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: src/packaging/stage-release "$GITHUB_REF_NAME" dist staged
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file staged/notes.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: staged/site
      - id: page
        uses: actions/deploy-pages@v4
