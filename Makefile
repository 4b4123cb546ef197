# Every target does its own set-up, in .venv. All it needs is Python 3.11 or newer.

BIN := .venv/bin
# Installs silently, and shows all that pip said if it fails.
install = $(BIN)/python -m pip install $(1) >.venv/pip.log 2>&1 || { cat .venv/pip.log >&2; exit 1; }
# uv takes a tenth of pip's time, but does not know of a mirror or certificate in pip's settings.
install_fast = { $(call install,--constraint requirements/dev.txt uv); } && \
	$(BIN)/uv pip install --python $(BIN)/python $(1) >.venv/uv.log 2>&1 || $(install)
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--no-emit-package pip --custom-compile-command "make lock" pyproject.toml

# An older system often has a newer Python beside its own. `make PYTHON=path` picks one by hand.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p $(NEW_ENOUGH) && echo $$p && exit; done; echo python3)

.PHONY: run test lint bench screenshots docs lock FORCE
.NOTPARALLEL:

run: .venv/run.installed
	@$(BIN)/referee $(ARGS)

# Without bytecode, each process that a test starts would compile the bot and its libraries again.
test: .venv/dev.installed
	@PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

bench: .venv/dev.installed
	@$(BIN)/python -m benchmarks.run $(ARGS)

screenshots: .venv/dev.installed
	@$(call install,--constraint requirements/dev.txt 'simcord[screenshot]==3.2.1')
	@$(BIN)/python -m tests.discord.screenshots $(ARGS)

docs: .venv/run.installed
	$(BIN)/python -m bot.render.rule_sheet >docs/rules.md
	$(BIN)/python -m bot.app.reference >docs/commands.md

# Keeps every pin that still fits pyproject.toml. `make lock ARGS=--upgrade` takes the newest.
lock: .venv/pyvenv.cfg
	@test -x $(BIN)/uv || $(call install,uv)
	@$(COMPILE) --output-file requirements/run.txt $(ARGS)
	@$(COMPILE) --output-file requirements/dev.txt $(ARGS) \
		--group dev --constraints requirements/run.txt

.venv/run.installed: installer = install
.venv/dev.installed: installer = install_fast

# Set-up speaks on standard error, so that `make run ARGS='play --json'` prints only JSON.
.venv/%.installed: requirements/%.txt pyproject.toml .venv/pyvenv.cfg
	@echo "Installing $< into .venv. This takes a moment, once." >&2
	@$(call $(installer),--requirement $< --editable .)
	@touch $@

# Without pip the last set-up was cut short. Without python, the system has replaced its own.
.venv/pyvenv.cfg: $(if $(and $(realpath $(BIN)/pip),$(realpath $(BIN)/python)),,FORCE)
	@$(PYTHON) $(NEW_ENOUGH) || { \
		echo "The referee needs Python 3.11 or newer, and found" \
			"$$($(PYTHON) --version 2>&1 | grep '^Python' || echo none)."; \
		echo "Install one, or name it: make $(or $(MAKECMDGOALS),run) PYTHON=/path/to/python"; \
		exit 1; } >&2
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo "This Python lacks its venv module. On Debian or Ubuntu: sudo apt install" \
			"$$($(PYTHON) -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')"; \
		exit 1; } >&2
	@$(PYTHON) -m venv --clear .venv
