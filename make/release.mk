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

# The baseline is the commit that added the newest release's fixtures.
check-semver:
	tools/install semver
	baseline=$$(git log -1 --diff-filter=A --format=%H -- 'fixtures/compat/*/wit/world.wit'); \
	for manifest in host/rust guest guest/input guest/json; do \
	  cargo semver-checks --manifest-path $$manifest/Cargo.toml --baseline-rev $$baseline --release-type minor --default-features; \
	done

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
