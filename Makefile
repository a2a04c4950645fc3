# `make test` installs what it needs and runs every test. The parts for each host are in make/.

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
export PATH := $(CURDIR)/.tools/kube/bin:$(CURDIR)/.tools/checks/bin:$(CURDIR)/.tools/cargo/bin:$(PATH)

COMPONENT := host/rust/kverdict.wasm
KVERDICT ?= target/release/kverdict

.PHONY: test test-guest test-rust tools release lint lint-rust generate component check-generated

test: tools test-guest test-rust
lint: lint-rust

tools:
	tools/install

release:
	$(if $(filter target/release/kverdict,$(KVERDICT)),cargo build --locked --release)

test-guest:
	cd guest && cargo test --locked --workspace

test-rust: tools
	cargo test --locked --workspace

lint-rust:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	cd guest && cargo fmt --all --check && cargo clippy --locked --workspace --all-targets -- --deny warnings

generate:
	cargo run --quiet --locked --package witgen -- generate .

component:
	tools/build-component guest/component $(COMPONENT)
	cmp --silent $(COMPONENT) host/go/kverdict.wasm || cp $(COMPONENT) host/go/kverdict.wasm

check-generated: generate component
	git diff --exit-code --stat

include $(wildcard make/*.mk)
