# Builds the site and runs the engine's tests on Windows. Publishing never waits for it.
name: Windows

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: windows-latest
    timeout-minutes: 45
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
      - run: pip install -e ".[dev]"
      - run: asobikata build
      - run: asobikata build # Over the first.
      - run: pytest --numprocesses auto tests/engine
