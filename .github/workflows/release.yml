# A version tag builds the program for three systems, makes a release of them, and publishes the site.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, program: windage }
          - { os: macos-latest, name: macos-arm64, program: windage }
          - { os: windows-latest, name: windows-x86_64, program: windage.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.program }} shoot --distance 40m --wind 4
      - run: |
          mkdir windage
          cp target/release/${{ matrix.program }} README.md LICENSE-* windage/
          cp assets/fonts/LICENSE windage/LICENSE-FONTS
          tar -czf windage-${{ matrix.name }}.tar.gz windage
      - uses: actions/upload-artifact@v4
        with:
          name: windage-${{ matrix.name }}
          path: windage-${{ matrix.name }}.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: windage-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" windage-*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: scripts/web build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
