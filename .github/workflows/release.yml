# On a tag such as v1.0, runs the tests, and builds the site and the three desktops' programs into a draft release.
# The repository's variable HEX_CHASE_URL, if it is set, is the address that shared links begin with.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  HEX_CHASE_URL: ${{ vars.HEX_CHASE_URL }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has the browsers and the Wine that the checks install.
    container:
      image: rust:bookworm
      options: --init
    env:
      # The tests expect a build with no address.
      HEX_CHASE_URL: ""
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # Firefox refuses to run as root in the runner's home, which belongs to another user.
      - run: HOME=/root bash .ci/run

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: >
          cargo run --locked --release --bin tools --
          web --zip hex-chase-web.zip ${HEX_CHASE_URL:+--url "$HEX_CHASE_URL"}
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: hex-chase-web.zip

  desktop:
    strategy:
      matrix:
        include:
          # An older system, so that the programs run with an older C library too.
          - { name: linux, runner: ubuntu-latest, container: "rust:bookworm" }
          - { name: windows, runner: windows-latest }
          - { name: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - if: matrix.name == 'linux'
        run: bash .ci/need libasound2-dev pkg-config
      - run: bash .ci/bundle ${{ matrix.name }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/bundle/hex-chase-${{ matrix.name }}.*

  release:
    needs: [test, site, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes hex-chase-*
        env:
          GH_TOKEN: ${{ github.token }}
