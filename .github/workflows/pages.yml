# Tests every push and pull request, and publishes the default branch. It names no owner, repository or branch,
# so a fork needs only to enable workflows and to choose "GitHub Actions" under Settings > Pages > Source.
name: Pages

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run a branch at a time, so that an older commit never overtakes a newer one.
concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install Japanese fonts
        run: sudo apt-get update -qq && sudo apt-get install -qq -y --no-install-recommends fonts-noto-cjk
      - run: make test

  build:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14" # Pyodide's own, so that pyodide-build can compile for it.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install ".[pyodide-build]"
      - run: asobikata build --url "${SITE_URL%/}/"
        env:
          ASOBIKATA_COMPILER: pyodide-build
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
