PYTHON ?= python3
BIN := .venv/bin
EXAMPLES := scenelab_assets/examples

.PHONY: setup demo test test-all lint bench docs lock

setup: .venv/installed

.venv/installed: requirements.lock pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet "$$(grep '^uv==' requirements.lock)"
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	$(BIN)/python -m compileall -q scenelab_assets scenelab_resources
	touch $@

demo: setup
	@$(BIN)/scenelab board $(EXAMPLES)/the_night_ferry.fountain --episode night-ferry/1 --out boards
	@$(BIN)/scenelab board $(EXAMPLES)/last_bus.txt --episode last-bus/1 --out boards

# Needs no server and no browser.
test: setup
	$(BIN)/pytest -n auto --maxprocesses 8 -m "not services" $(ARGS)

# Also needs Postgres, Redis and Chromium to be installed; the tests start their own.
test-all: setup
	$(BIN)/pytest -n auto --maxprocesses 8 $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The feature that is timed: any Fountain file. Without one, a script is generated.
FEATURE ?= $(wildcard ../shared/corpus/multi/big_fish.fountain)
# A second feature, to which nothing was tuned: any script that is UTF-8 text.
UNTUNED ?= $(wildcard ../shared/corpus/korean/the_host.txt)
bench: setup
	SCENELAB_BENCH_SCRIPT="$(FEATURE)" SCENELAB_BENCH_UNTUNED="$(UNTUNED)" $(BIN)/python -m scenelab_tests.benchmarks $(ARGS)

docs: setup
	$(BIN)/python -m scenelab_tests.references

lock:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --all-extras \
		--group dev pyproject.toml --output-file requirements.lock
