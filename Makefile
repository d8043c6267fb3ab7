PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test test-browser lint messages bench recording

serve: .venv/installed
	@MOTH_WEB_PORT=$${MOTH_WEB_PORT-auto} $(BIN)/moth serve --keys-dir keys $(ARGS)

test: .venv/installed
	$(BIN)/pytest -q -n auto $(ARGS)

# Needs Chromium, Firefox and WebKit: see docs/browser.md. These tests mostly wait, so two run at once.
test-browser: .venv/installed
	$(BIN)/pytest -q -n 2 tests/browser $(ARGS)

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

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
