PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable

.PHONY: serve test test-browser test-install lint messages bench recording

serve: .venv/serving
	@MOTH_WEB_PORT=$${MOTH_WEB_PORT-auto} $(BIN)/moth serve --keys-dir keys $(ARGS)

test: .venv/installed
	$(BIN)/pytest -q -n auto $(ARGS)

# Needs Chromium, Firefox and WebKit: see docs/browser.md. These tests mostly wait, so two run at once.
test-browser: .venv/installed
	$(BIN)/pytest -q -n 2 tests/browser $(ARGS)

# Installs the wheel in a new environment, made with $(PYTHON), and plays a game on it.
test-install: .venv/installed
	PYTHON=$(PYTHON) $(BIN)/pytest -q tests/install $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.catalogues check

# Brings the catalogues up to date with the source. ARGS=CODE starts a new language.
messages: .venv/installed
	$(BIN)/python -m tests.catalogues update $(ARGS)

bench: bench-load

# bench-NAME runs tests/benchmarks/NAME.py: load, fairness, party, kills, balance and so on.
bench-%: .venv/installed
	@$(BIN)/python -m tests.benchmarks.$* $(ARGS)

recording: .venv/installed
	$(BIN)/python -m tests.recording docs/play.gif

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/serving: pyproject.toml | $(BIN)/pip
	$(INSTALL) .
	@touch $@

# The tests and the linters need several times as much as the server does.
.venv/installed: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/serving
