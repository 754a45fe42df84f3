# `demo` and `test` need only Python. docs/architecture.md says what the others need.
PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)
PY := $(VENV)/bin/python
# Installing compiles the core, so it is repeated when one of these changes.
DECLARATIONS := $(wildcard runtime/jproto/*/*.pxd)
CORE := $(DECLARATIONS) $(DECLARATIONS:.pxd=.py) $(wildcard runtime/jproto/*/*.h) hatch_build.py

.PHONY: demo test test-level1 lint generate test-java test-toolchain conformance bench

$(PY):
	$(PYTHON) -m venv $(VENV)

# Installs the project with the extra that the file is named after.
$(VENV)/installed-%: pyproject.toml $(CORE) | $(PY)
	$(PY) -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@

$(VENV)/installed: pyproject.toml $(CORE) | $(PY)
	$(PY) -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

demo: $(VENV)/installed
	@mkdir -p build/demo
	$(PY) -m grpc_tools.protoc -Iproto/tensorflow_proto --jproto_out=build/demo \
		proto/tensorflow_proto/*.proto
	PYTHONPATH=build/demo $(PY) examples/memory_report/memory_report.py \
		examples/memory_report/input.pbtxt

test: $(VENV)/installed-test
	$(PY) -m pytest -q -n auto

test-level1: $(VENV)/installed-test
	$(PY) -m pytest -q -n auto --level 1 \
		tests/behaviour tests/compatibility tests/grpc tests/javacpp tests/runtime

lint: $(VENV)/installed-dev
	$(PY) -m ruff check .
	$(PY) -m black --check --quiet .
	$(PY) -m mypy
	$(VENV)/bin/lint-imports --no-cache
	$(VENV)/bin/jproto generate --check

generate: $(VENV)/installed
	$(VENV)/bin/jproto generate

test-java: $(VENV)/installed-dev
	$(PY) -m pytest -q --oracle

test-toolchain: $(VENV)/installed-dev
	$(PY) -m pytest -q -m toolchain

conformance: $(VENV)/installed
	$(PY) conformance/run.py

bench: $(VENV)/installed-bench
	$(PY) benchmarks/messages.py --chart docs/performance.svg
	$(PY) benchmarks/special_paths.py
	$(PY) benchmarks/bounds.py
	$(PY) benchmarks/memory.py
	$(PY) benchmarks/importing.py
	$(PY) benchmarks/generation.py
	$(PY) benchmarks/formats.py
	$(PY) benchmarks/javacpp.py
	$(PY) benchmarks/grpc_round_trip.py
