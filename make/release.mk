# Packages, and the checks that keep a release's promises.

.PHONY: dist crates test-packages check-semver lint-licences lint-scripts

dist: static
	tools/dist dist/kverdict dist

# Until the crates are published, each finds the others through these patches.
PATCHES := $(foreach crate,json input,--config 'patch.crates-io.kverdict-$(crate).path="guest/$(crate)"')

crates:
	cargo package --quiet --allow-dirty --no-verify --manifest-path guest/Cargo.toml --target-dir target \
	  --package kverdict-json --package kverdict-input --package kverdict-guest
	cargo package --quiet --allow-dirty --no-verify $(PATCHES) --package kverdict-host --package kverdict

test-packages: dist crates
	tests/packages

check-semver:
	tools/check-semver

lint: lint-licences lint-scripts

lint-licences:
	tools/install checks
	for manifest in Cargo.toml guest/Cargo.toml; do \
	  cargo deny --locked --manifest-path $$manifest check --config deny.toml licenses; \
	done

lint-scripts:
	tools/install checks
	git grep -lz '^#!/usr/bin/env bash' -- ':!*.md' ':!make' | xargs -0 shellcheck
	git grep -lz '^#!/usr/bin/env python' -- ':!*.md' ':!make' | xargs -0 ruff check --no-cache --line-length 120 $$(git ls-files '*.py')
