# Benchmarks beside the peers. docs/performance.md has the method.

.PHONY: bench bench-programs bench-core

bench: bench-core

bench-programs:
	cargo build --locked --release --package kverdict --package kverdict-bench

bench-core: tools bench-programs
	cd tests/bench/kstatus && go build -o $(CURDIR)/target/bench/kstatus .
	tools/build-component guest/bench-skip target/bench/skip.wasm
	target/release/kverdict-bench --kverdict $(KVERDICT) --kstatus target/bench/kstatus --skip target/bench/skip.wasm $(BENCH_FLAGS)
