# Builds the site, and publishes it on GitHub Pages. A release starts this, and so can you.
name: site
on:
  workflow_dispatch:
    inputs:
      version:
        description: The tag to publish, or nothing for the branch

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  site:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ inputs.version }}
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/web build
        env:
          WINDAGE_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
