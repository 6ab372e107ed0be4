PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BENCHMARKS := $(basename $(notdir $(wildcard tests/benchmarks/bench_*.py)))

.PHONY: run test test-quick test-any-order test-old-tv check bench messages pins $(BENCHMARKS)
.NOTPARALLEL:

# `make run ARGS="--lan --port 8080"`
run: .venv/installed
	@$(BIN)/cardstudio serve --desktop $(ARGS)

# Each process starts on a run of neighbouring tests, so that a module's fixtures are made once, and an idle one takes over another's.
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal
test: .venv/installed-dev
	$(PYTEST) $(ARGS)

test-quick: .venv/installed-dev
	$(PYTEST) -m "not slow" $(ARGS)

# `make test-any-order RUNS=200 SEED=7`
RUNS ?= 40
SEED ?= 2
test-any-order: .venv/installed-dev
	ANY_ORDER_RUNS=$(RUNS) ANY_ORDER_SEED=$(SEED) $(BIN)/python -m pytest tests/any_order

# On Linux x86-64, with the libraries that .ci/run installs.
test-old-tv: .venv/installed-dev .venv/old-tv/installed
	OLD_TV_PYTHON=.venv/old-tv/bin/python $(BIN)/python -m pytest tests/old_tv/play_every_game.py $(ARGS)

# Django's settings open a home, and a check must not touch the real one.
check: export CARDSTUDIO_HOME = $(CURDIR)/.venv/check-home
check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djangofmt --check templates cards
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: $(BENCHMARKS)

$(BENCHMARKS): .venv/installed-dev
	@echo "== $@"
	@$(BIN)/python -m tests.benchmarks.$@

# `make messages NEW=it` starts another language.
messages: .venv/installed-dev
	@$(BIN)/python -m tools.messages $(NEW)

# Needs uv. Versions already pinned stay, unless ARGS=--upgrade.
COMPILE := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate
# The start scripts install only wheels, so every pin needs one for each of these.
PLATFORMS := x86_64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin x86_64-manylinux_2_28
PYTHONS := 3.11 3.12 3.13 3.14 3.15
OLDEST_MACOS := 13.0
pins:
	$(COMPILE) $(ARGS) --output-file requirements.txt
	$(COMPILE) $(ARGS) --all-extras --constraint requirements.txt --output-file requirements-dev.txt
	@for platform in $(PLATFORMS); do for python in $(PYTHONS); do \
	  echo "Wheels for $$platform, Python $$python"; \
	  MACOSX_DEPLOYMENT_TARGET=$(OLDEST_MACOS) uv pip compile requirements.txt --quiet --only-binary :all: \
	    --python-platform $$platform --python-version $$python >/dev/null || exit 1; \
	done; done

.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c "import sys; sys.exit(None if sys.version_info >= (3, 11) else 'Card Studio needs Python 3.11 or later. Name one with: make PYTHON=python3.12')"
	@echo "Installing Card Studio into .venv. This takes a minute, once."
	@$(PYTHON) -m venv .venv
	@$(INSTALL) --requirement requirements.txt
	@$(INSTALL) --no-deps --editable .
	@echo > $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	@echo "Installing the test tools."
	@$(INSTALL) --requirement requirements-dev.txt
	@echo > $@

.venv/old-tv/installed: tests/old_tv/requirements.txt | .venv/installed
	@echo "Installing Chromium 83 into .venv/old-tv."
	@$(BIN)/python -m venv .venv/old-tv
	@.venv/old-tv/bin/python -m pip install --quiet --disable-pip-version-check --only-binary :all: --requirement $<
	@echo > $@
