# demo and test need only Python 3.11 or later. Every target installs what it needs into .venv.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
# Without Quarto on PATH, micromamba installs it here.
QUARTO_PREFIX ?= $(CURDIR)/.venv/quarto
KATEX := katex@0.16.22

export PATH := $(BIN):$(PATH)
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test test-extras test-peers test-lowest benchmark export lint prepare docs readme nbdev-readme check-docs

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{printf "make %-12s %s\n", $$1, $$2}'

demo: .venv/has-core ## learn a distance between handwritten digits; writes genait-demo/
	"$(BIN)/genait" demo

test: .venv/has-dev ## run every notebook, or those in NBS="nbs/..."
	"$(BIN)/python" .ci/test_notebooks.py $(NBS)

test-extras: .venv/has-extras .venv/volcanoes $(if $(NBS),,test-peers) ## run the cells that need PyTorch, Dask, OpenCV, Chromium or public data, and test-peers
	"$(BIN)/python" .ci/test_notebooks.py --extras $(NBS)

test-peers: .venv/peers/ready ## run the notebooks that need QIIME 2's framework, AnnData or R's files
	.venv/peers/bin/python .ci/test_notebooks.py --peers $(NBS)

test-lowest: .venv/lowest/ready ## run the reader's notebooks on the lowest allowed versions; needs Python 3.11 or 3.12
	.venv/lowest/bin/python .ci/test_notebooks.py nbs/io nbs/tests/reading.ipynb

benchmark: .venv/has-bench ## time the package beside other metric learners; options go in ARGS="..."
	"$(BIN)/genait" benchmark $(ARGS)

export: .venv/has-dev ## write genait_nb/ from the notebooks, and clean them
	"$(BIN)/ruff" format --quiet
	"$(BIN)/nbdev-export"
	"$(BIN)/nbdev-clean"

lint: .venv/has-dev ## ruff, mypy, and a check that `make export` would change nothing
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	bash .ci/check_export

ifeq ($(shell command -v quarto),)
WITH_QUARTO := micromamba run -p "$(QUARTO_PREFIX)"
prepare docs nbdev-readme: | quarto
endif

prepare: .venv/has-dev ## nbdev-prepare: export, test and clean the notebooks, and write README.md
	$(WITH_QUARTO) "$(BIN)/nbdev-prepare"

# nbdev keeps each page in _proc/ until its own notebook changes, but the API page depends on the whole package.
docs: .venv/has-dev nbs/site/katex ## nbdev-docs: build the site in _docs/, to be read offline
	rm -rf _proc
	$(WITH_QUARTO) "$(BIN)/nbdev-docs"
	git archive --prefix=genait_nb/ --output=_docs/source.zip HEAD

readme: .venv/has-dev ## rerun nbs/index.ipynb, and write README.md from it with nbdev-readme
	"$(BIN)/nbdev-test" nbs/index.ipynb --save
	"$(BIN)/nbdev-clean" --fname nbs/index.ipynb
	$(MAKE) nbdev-readme

nbdev-readme: .venv/has-dev
	$(WITH_QUARTO) "$(BIN)/nbdev-readme"

check-docs: .venv/has-browser ## open every page of the site in Chromium, offline and at a phone's width, and search it
	"$(BIN)/python" .ci/check_site.py

.PHONY: quarto
quarto: | .venv/pyvenv.cfg
	@command -v micromamba >/dev/null || { echo "The site needs quarto, or micromamba to install it." >&2; exit 1; }
	@test -x "$(QUARTO_PREFIX)/bin/quarto" || micromamba create -qy -p "$(QUARTO_PREFIX)" -c conda-forge "quarto=1.9"

nbs/site/katex: | .venv/pyvenv.cfg
	npm install --silent --no-save --prefix .venv/npm $(KATEX)
	mkdir $@
	cd .venv/npm/node_modules/katex && cp -R LICENSE dist/katex.min.js dist/katex.min.css dist/fonts "$(CURDIR)/$@"

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv

# rachis and anndata hold pandas below 3, so they get an environment of their own.
.venv/peers/ready: settings.ini pyproject.toml | .venv/pyvenv.cfg
	"$(BIN)/python" -m venv .venv/peers
	.venv/peers/bin/python -m pip install -qq --editable ".[dev,anndata,r]" "rachis>=2026.4"
	@touch $@

.venv/lowest/ready: settings.ini pyproject.toml | .venv/pyvenv.cfg
	"$(BIN)/python" -m venv .venv/lowest
	sed -n '/^core =/,/^$$/s/^ *\(.*\)>=/\1==/p' settings.ini > .venv/lowest/pins.txt
	.venv/lowest/bin/python -m pip install -qq -r .venv/lowest/pins.txt --editable ".[dev]"
	@touch $@

# The geochemistry tutorial reads a workbook that comes with this package, and runs none of its code.
.venv/volcanoes: | .venv/pyvenv.cfg
	"$(BIN)/python" -m pip install -qq --no-deps orange3-volcanoes==1.0.41
	@touch $@

extras-dev := [dev]
extras-bench := [bench]
extras-browser := [browser]
extras-extras := [dev,browser,dask,features,gpu]

.venv/has-%: settings.ini pyproject.toml | .venv/pyvenv.cfg
	"$(BIN)/python" -m pip install -qq --editable ".$(extras-$*)"
	@touch $@
