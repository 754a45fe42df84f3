# `demo` and `test` need only Python. docs/architecture.md says what the others need.
PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)
# Tests start hundreds of interpreters, which would each compile the runtime again.
unexport PYTHONDONTWRITEBYTECODE
PY := $(VENV)/bin/python
INSTALL := -m pip install --quiet --disable-pip-version-check
DECLARATIONS := $(sort $(shell find runtime -name '*.pxd'))
CORE := $(DECLARATIONS) $(wildcard $(DECLARATIONS:.pxd=.py)) $(sort $(shell find runtime -name '*.h'))
INTERPRETED := build/venv-interpreted

.PHONY: demo test test-interpreted test-level1 lint generate generate-runtime test-java test-toolchain conformance bench always

$(PY):
	$(PYTHON) -m venv $(VENV)

# Installing compiles the core. This file changes whenever that must be repeated,
# which times alone would not show of a removed source or of other flags.
$(VENV)/inputs: always | $(PY)
	@{ cksum pyproject.toml hatch_build.py $(CORE); echo "$$CC $$CFLAGS $$CPPFLAGS $$LDFLAGS"; } > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# Installs the project with the extra that the file is named after.
$(VENV)/installed-%: $(VENV)/inputs
	$(PY) $(INSTALL) --editable ".[$*]"
	@$(VENV)/bin/jproto --version
	@touch $@

$(VENV)/installed: $(VENV)/inputs
	$(PY) $(INSTALL) --editable .
	@$(VENV)/bin/jproto --version
	@touch $@

demo: $(VENV)/installed
	@mkdir -p build/demo
	$(PY) -m grpc_tools.protoc -Iproto/tensorflow_proto --jproto_out=build/demo \
		proto/tensorflow_proto/*.proto
	PYTHONPATH=build/demo $(PY) examples/memory_report/memory_report.py \
		examples/memory_report/input.pbtxt

test: $(VENV)/installed-test
	$(PY) -m pytest -q -n auto

# A copy, since an editable install would find the core that is compiled in place.
test-interpreted:
	$(PYTHON) -m venv $(INTERPRETED)
	CC=no-such-compiler $(INTERPRETED)/bin/python $(INSTALL) ".[test]"
	$(INTERPRETED)/bin/jproto --version | grep interpreted
	PATH="$(abspath $(INTERPRETED))/bin:$$PATH" $(INTERPRETED)/bin/python -m pytest -q -n auto

test-level1: $(VENV)/installed-test
	$(PY) -m pytest -q -n auto --level 1 \
		tests/behaviour tests/compatibility tests/grpc tests/javacpp tests/runtime

lint: $(VENV)/installed-dev
	$(PY) -m ruff check .
	$(PY) -m black --check --quiet .
	$(PY) -m mypy
	$(VENV)/bin/lint-imports --no-cache --no-logo
	$(VENV)/bin/jproto generate --check

generate: $(VENV)/installed
	$(VENV)/bin/jproto generate

generate-runtime: $(VENV)/installed
	PYTHONPATH=tests $(PY) -m support.runtime_bindings

test-java: $(VENV)/installed-dev
	$(PY) -m pytest -q --oracle

test-toolchain: $(VENV)/installed-dev
	$(PY) -m pytest -q -n auto --dist worksteal -m toolchain

conformance: $(VENV)/installed
	$(PY) conformance/run.py

bench: $(VENV)/installed-bench
	$(PY) benchmarks/messages.py --chart docs/performance.svg
	$(PY) benchmarks/special_paths.py
	$(PY) benchmarks/bounds.py
	$(PY) benchmarks/memory.py
	$(PY) benchmarks/importing.py
	$(PY) benchmarks/generation.py
	$(PY) benchmarks/scale.py
	$(PY) benchmarks/formats.py
	$(PY) benchmarks/javacpp.py
	$(PY) benchmarks/grpc_round_trip.py
	$(PY) benchmarks/porting.py
	$(PY) benchmarks/grpc_load.py
