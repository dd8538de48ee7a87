# Each target installs what it needs, into .venv and node_modules.
# Pass options with ARGS: make test ARGS="-k dobon". `make test FULL=1` runs the long sweeps whole, as CI does.
PYTHON ?= python3
JOBS ?= 3 # Even on two cores: the browser tests often pause, as a person does.
BIN := .venv/bin
NPM_BIN := node_modules/.bin

.PHONY: serve build test test-fast test-js lint protocol icons

serve: .venv/run-time.stamp
	$(BIN)/asobikata serve $(ARGS)

build: .venv/run-time.stamp
	$(BIN)/asobikata build $(ARGS)

test: .venv/dev.stamp test-js
	@sh .ci/get-chromium $(BIN)/python
	$(BIN)/pytest --numprocesses $(JOBS) --dist loadfile --no-loadscope-reorder $(ARGS)

test-fast: .venv/dev.stamp test-js
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --ignore tests/e2e -m "not slow" $(ARGS)

test-js: node_modules/.stamp
	npm test --silent

lint: .venv/dev.stamp node_modules/.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM_BIN)/biome ci --error-on-warnings
	node .ci/compat.mjs
	$(NPM_BIN)/tsc --checkJs --project tsconfig.json
	$(NPM_BIN)/tsc --checkJs --project .ci/tsconfig.workers.json

protocol: .venv/dev.stamp
	$(BIN)/python .ci/write-protocol.py > site/js/python/protocol.d.ts

icons: .venv/dev.stamp
	@sh .ci/get-chromium $(BIN)/python
	$(BIN)/python .ci/draw-icons.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Python 3.11 or newer is needed. To name one: make PYTHON=python3.13' >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/run-time.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/run-time.stamp

node_modules/.stamp: package.json package-lock.json
	@command -v npm >/dev/null || { echo 'npm is needed. Install Node.js 18 or newer: https://nodejs.org' >&2; exit 1; }
	npm ci --no-audit --no-fund --ignore-scripts
	@touch $@
