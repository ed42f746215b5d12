PYTHON ?= python3
VENV := .venv
ifeq ($(OS),Windows_NT)
BIN := $(CURDIR)/$(VENV)/Scripts
else
BIN := $(CURDIR)/$(VENV)/bin
endif
# A pandoc that `make` had to fetch lives in .tools.
export PATH := $(BIN):$(CURDIR)/.tools/pandoc/bin:$(PATH)

.PHONY: example test snapshots bench lint docs lock setup clean

example: setup
	$(MAKE) -C examples/markdown
	@echo "Made examples/markdown/build/revision.docx. 'make example-draft' shows the gate stop a build."

.PHONY: example-draft example-recent-draft
example-draft example-recent-draft: setup
	$(MAKE) -C examples/markdown $(@:example-%=%)

test: setup
	"$(BIN)/python" -m pytest -n auto

snapshots: setup
	"$(BIN)/python" -m pytest tests/snapshots --snapshot-update

lint: $(VENV)/installed
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-cache

docs: setup
	"$(BIN)/python" scripts/make_docs.py
	"$(BIN)/python" scripts/make_schemas.py

# make bench CORPUS=folder
# It times a wheel, which users run, and which starts sooner than the checkout.
bench: export PYTHONPATH := $(CURDIR)/.tools/wheel
bench: setup
	@test -n "$(CORPUS)" || { echo "Name the corpus: make bench CORPUS=folder"; exit 2; }
	"$(BIN)/python" -m pip install --quiet --no-deps --upgrade --target .tools/wheel .
	$(PYTHON) -m venv .tools/peer
	.tools/peer/bin/pip install --quiet humanizer-pro==4.16.0
	"$(BIN)/python" benchmarks/filter_cost.py "$(CORPUS)"/human/deep-review/content/0[1-7].*.md
	"$(BIN)/python" benchmarks/filter_cost.py --words 6000 "$(CORPUS)"/human/deep-review/content/0[1-7].*.md
	"$(BIN)/python" benchmarks/check_cost.py .tools/peer/bin/humanizer-audit "$(CORPUS)"/human/deep-review/content/0[1-7].*.md
	"$(BIN)/python" benchmarks/latex_cost.py "$(CORPUS)"/human/louppe-thesis/tex/thesis.tex
	"$(BIN)/python" benchmarks/compare_cost.py "$(CORPUS)"/human/deep-review/content/0[1-7].*.md
	"$(BIN)/python" benchmarks/consistency_cost.py "$(CORPUS)"/human/deep-review/content/0[1-7].*.md
	"$(BIN)/python" benchmarks/editor_latency.py "$(CORPUS)"/human/deep-review/content/03.*.md
	"$(BIN)/python" benchmarks/scaling.py
	"$(BIN)/python" benchmarks/memory.py "$(CORPUS)/MANIFEST.tsv"
	"$(BIN)/python" benchmarks/theme_scaling.py "$(CORPUS)/MANIFEST.tsv"

# Needs uv.
lock:
	uv pip compile pyproject.toml --extra dev --extra lsp --extra postgres --universal --python-version 3.10 --no-header --no-annotate -q -o requirements.lock

setup: $(VENV)/installed
	@"$(BIN)/python" scripts/get_pandoc.py .tools/pandoc

$(VENV)/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 10) or sys.exit("Python 3.10 or newer is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	"$(BIN)/python" -m pip install --quiet -r requirements.lock
	"$(BIN)/python" -m pip install --quiet --no-deps --editable .
	"$(BIN)/python" -m compileall -q filters
	touch $@

clean:
	rm -rf $(VENV) .tools dist examples/*/build
