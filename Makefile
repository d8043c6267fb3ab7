PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint bench recording

serve: .venv/installed
	@$(BIN)/moth serve --keys-dir keys $(ARGS)

test: .venv/installed
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: bench-load

# bench-load, bench-party, bench-kills, bench-churn, bench-soak, bench-fairness, bench-isolation, bench-storage
bench-%: .venv/installed
	@$(BIN)/python -m tests.benchmarks.$* $(ARGS)

recording: .venv/installed
	$(BIN)/python -m tests.recording docs/play.gif

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
