# Every target does its own set-up, from Python 3.11+, make and a C compiler.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
EDITABLE := --no-build-isolation --config-settings editable_mode=strict --editable
PARTS := core puzzles solvers engine pictures app web cli
KERNELS := $(shell find solvers engine -name '*.pyx' -o -name '*.pxi' -o -name '*.h')

.PHONY: demo serve test lint sanitize install bench pictures clean always

demo: install
	$(BIN)/dominolab solo1 show --deal 4
	@echo
	$(BIN)/dominolab solo1 solve --deal 4
	@echo
	$(BIN)/dominolab solo1 survey --count 1000000

serve: install
	$(BIN)/dominolab serve

test: lint
	@command -v $${CHROMIUM:-chromium} >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
		|| echo 'There is no Chromium, so the tests of the page are skipped.'
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadgroup

lint: $(VENV)/dev install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p dominolab
ifneq ($(shell command -v npm),)
	$(MAKE) --silent node_modules/installed
	npm run --silent lint
else
	@echo 'There is no npm, so the JavaScript is not linted, and axe is not run.'
endif

# Test a second copy of the package, whose kernels stop at a memory error or undefined behaviour.
# It needs GCC. Python was built without the sanitizers, so their library is loaded before it.
# The surveys of millions of deals are left out, as they would take hours.
sanitize: $(VENV)/dev install
	KERNEL_FLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all' \
		$(BIN)/python setup.py --quiet build --build-base build/sanitize --build-lib build/sanitize/lib
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so) $$($(CC) -print-file-name=libstdc++.so)" \
		ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 PYTHONMALLOC=malloc \
		PYTHONPATH=$(CURDIR)/build/sanitize/lib \
		$(BIN)/pytest -q --capture=sys --timeout=1200 tests/solvers tests/engine \
		-k 'not (known_surveys or constant_memory)'

bench: install $(VENV)/peers $(VENV)/tatham/done
	$(BIN)/python benchmarks/run.py $(ONLY)

pictures: install
	$(BIN)/python examples/pictures.py docs/pictures
	$(BIN)/python examples/screenshot.py docs/pictures/app.png

install: $(VENV)/installed
	@$(BIN)/python -m compileall -q build/__editable__*

clean:
	rm -rf $(VENV) node_modules build dist *.egg-info solvers/*/*.so engine/*/*.so

$(VENV)/tools:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "needs Python 3.11+: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(PIP) install 'setuptools>=77' 'Cython>=3.1'
	@touch $@

# The install links each source file, so it is repeated when the list of files changes.
$(VENV)/files: $(VENV)/tools always
	@find $(PARTS) -name '*.py' -o -name '*.pyi' -o -path '*/static/*' | sort > $@.new
	@cmp -s $@.new $@ || cp $@.new $@

$(VENV)/installed: $(VENV)/files pyproject.toml setup.py $(KERNELS)
	$(PIP) install $(EDITABLE) .
	@touch $@

$(VENV)/dev: pyproject.toml | $(VENV)/installed
	$(PIP) install $(EDITABLE) '.[dev]'
	@touch $@

node_modules/installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@

$(VENV)/peers: pyproject.toml | $(VENV)/installed
	$(PIP) install $(EDITABLE) '.[bench]'
	@touch $@

# This peer is left out where there is no apt.
$(VENV)/tatham/done: | $(VENV)/installed
	-benchmarks/get_tatham.sh $(@D) && touch $@
