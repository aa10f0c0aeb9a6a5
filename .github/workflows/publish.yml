# Publishes main to GitHub Pages, and attaches the offline file to each release. See docs/hosting.md.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch or tag, so that an older build never lands after a newer one.
concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: npm run build
      - run: npm run offline
      - uses: actions/upload-artifact@v7
        with:
          name: built
          path: |
            dist
            build/typelens.html
          if-no-files-found: error

  pages:
    # By default GitHub lets only the main branch deploy to Pages, and a release runs on its tag.
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: built
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: built
      - run: gh release upload "$TAG" build/typelens.html --clobber
        env:
          TAG: ${{ github.event.release.tag_name }}
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
