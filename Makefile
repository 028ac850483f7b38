# `make demo` and `make test` need only Python 3.11 to 3.14, and set up all else in .venv.
# onnxruntime has no wheel for Python 3.14 on an Intel Mac or on macOS 13.
IS_SUPPORTED := -c 'import platform, sys; mac, _, cpu = platform.mac_ver(); old = cpu == "x86_64" or mac[:3] == "13."; sys.exit(not (3, 11) <= sys.version_info < (3, 15 - old))'
CANDIDATES := python3 python3.14 python3.13 python3.12 python3.11
PYTHON ?= $(shell for name in $(CANDIDATES); do $$name $(IS_SUPPORTED) 2>/dev/null && echo $$name && exit; done; echo python3)
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: install demo test lint generated
install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	@test -x $(BIN)/pip || $(PYTHON) $(IS_SUPPORTED) || { echo "Python 3.11 to 3.14 is needed (to 3.13 on an Intel Mac or macOS 13): make PYTHON=/path/to/python3.13" >&2; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dask,dev,lab,llm,neo4j,pdf]"
	$(BIN)/python -m compileall -q smallprint
	touch $@

demo: install
	$(BIN)/smallprint demo

test: install
	$(BIN)/pytest -q

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generated: install
	$(BIN)/python -c 'from smallprint.reports.json_output import report_schema; print(report_schema(), end="")' > docs/report.schema.json
	$(BIN)/python scripts/vocabulary.py
	$(BIN)/python scripts/reference.py
