# `kverdict wait` beside `kubectl wait`, on a real API server.

.PHONY: bench-wait

bench: bench-wait

bench-wait: tools release
	tests/bench/wait/run $(KVERDICT) $(WAIT_BENCH_FLAGS)
