# A version tag runs every check, builds the program for three systems, makes a release of them, and publishes the site.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # Where the site is served, so that the program copies links to it. Set the variable for a domain of your own.
  WINDAGE_SITE: ${{ vars.WINDAGE_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  checks:
    runs-on: ubuntu-24.04
    # The checks install what they need as Debian packages.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: env -u WINDAGE_SITE HOME=/root .ci/run

  program:
    needs: checks
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64, program: windage }
          - { os: macos-latest, name: macos-arm64, program: windage }
          # With the C runtime linked in, since a new Windows does not have it.
          - { os: windows-latest, name: windows-x86_64, program: windage.exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: scripts/packages libudev-dev pkg-config
      - run: cargo build --release --locked --features gamepad
        env:
          RUSTFLAGS: ${{ matrix.flags }}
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

  # Pages takes a deployment only from the default branch, so the site's workflow is started there.
  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
    steps:
      - run: gh workflow run site.yml --repo "$GITHUB_REPOSITORY" --field version="$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
