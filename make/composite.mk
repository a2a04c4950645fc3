# The Crossplane function: its protocol for the tests, its example component and its benchmark.

.PHONY: tools-crossplane test-composite-example bench-function

tools: tools-crossplane
test: test-composite-example
bench: bench-function

tools-crossplane:
	tools/install-crossplane protocol

test-composite-example:
	cargo test --locked --workspace --test conformance --no-run
	tools/build-component guest/examples/network target/network.wasm
	tools/conformance guest/examples/network/cases.jsonl -- \
		target/debug/kverdict composite --component $(CURDIR)/target/network.wasm

bench-function: release
	tools/install-crossplane peer
	.tools/pythonic/bin/python tests/bench/function/main.py $(KVERDICT) fixtures/bench/composite-50-resources.json
