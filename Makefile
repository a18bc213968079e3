PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: help run operator test lint format lock

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-10s %s\n", $$1, $$2}' Makefile

run: $(VENV)/run.installed ## Start the service, with a private PostgreSQL unless DATABASE_URL is set
	@exec $(BIN)/python manage.py run

operator: $(VENV)/run.installed ## Add a login for /admin/
	@$(BIN)/python manage.py createsuperuser

test: $(VENV)/dev.installed ## Run the tests; ARGS goes to pytest
	$(BIN)/pytest $(or $(ARGS),--numprocesses 2 --dist loadfile)

lint: $(VENV)/dev.installed ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/dev.installed ## Fix what ruff can fix
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

lock: $(BIN)/uv ## Update the lock files from pyproject.toml
	$(COMPILE) pyproject.toml --group dev -o requirements/dev.txt
	$(COMPILE) pyproject.toml -c requirements/dev.txt -o requirements/run.txt

$(BIN)/uv:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check 'uv>=0.8,<1'

# uv takes seconds; pip is the fallback because it alone reads a machine's pip.conf.
$(VENV)/%.installed: requirements/%.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -r $< || $(BIN)/pip install --quiet -r $<
	@touch $@
