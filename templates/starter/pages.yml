# Checks the course on every change, and publishes the default branch.
# Once, under Settings > Pages > Source, choose "GitHub Actions".
name: Publish

env:
  # Where Asobikata is installed from, such as "git+https://github.com/OWNER/REPO".
  # An "@" and a commit at the end hold it at that version; without them you get the newest.
  ASOBIKATA: ""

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
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Install Asobikata
        run: |
          if [ -z "$ASOBIKATA" ]; then
            echo "::error file=.github/workflows/pages.yml,line=8::Between the quotes, write the address of Asobikata, such as git+https://github.com/OWNER/REPO"
            exit 1
          fi
          pip install "$ASOBIKATA"
      - name: Check the course
        run: asobikata check
      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - name: Build the site
        if: env.PUBLISH == 'true'
        run: asobikata build --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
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
