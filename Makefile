PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run serve demo test lint benchmark survival box bundle app-packages test-packages

run: .venv/app-installed .venv/models-fetched
	$(BIN)/tableside $(ARGS)

serve: .venv/app-installed .venv/models-fetched
	$(BIN)/tableside serve $(ARGS)

demo: .venv/app-installed
	$(BIN)/tableside demo $(ARGS)

# In their own order, or the longest files, which have the fewest tests, would be left for last with one core idle.
# Three at a time for two cores, since many wait for a device. With bytecode, since they start the command so often.
test: lint
	$(MAKE) --directory firmware for-tests
	PYTHONDONTWRITEBYTECODE= OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/dev-installed
	@scripts/system-packages benchmark
	$(BIN)/python -m benchmarks $(ARGS)

survival: .venv/dev-installed
	$(BIN)/python -m survival $(ARGS)

box: .venv/dev-installed
	@scripts/system-packages box
	$(BIN)/python -m box $(ARGS)

bundle: .venv/app-installed
	$(BIN)/python -m box.bundle $(ARGS)

app-packages:
	@scripts/system-packages app

test-packages: app-packages
	@scripts/system-packages test

$(BIN)/pip: | app-packages
	$(PYTHON) -m venv .venv

.venv/app-installed: pyproject.toml constraints.txt | $(BIN)/pip app-packages
	$(INSTALL) .
	@touch $@

# Behind the app, so that a hub that is slow or out of reach delays nothing. It is tried again at the next run.
.venv/models-fetched: | .venv/app-installed
	@[ -n "$$TABLESIDE_MODELS" ] || ($(BIN)/tableside cards models >&2 && touch $@) &

.venv/dev-installed: pyproject.toml constraints.txt | $(BIN)/pip test-packages
	$(INSTALL) '.[dev]'
	@touch $@ .venv/app-installed
