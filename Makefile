PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint

serve: .venv/installed
	@$(BIN)/moth serve --keys-dir keys $(ARGS)

test: .venv/installed
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
