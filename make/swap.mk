# The test components, the static binary, and the benchmark of hot swapping.

.PHONY: test-components static bench-swap

test-components:
	UPDATE_COMPONENTS=1 cargo test --locked --workspace --test components

# With the target named, the flag reaches every crate of the binary, and no build script or macro.
static: TARGET = $(shell rustc --print host-tuple)
static:
	RUSTFLAGS='-C target-feature=+crt-static' cargo build --locked --release --bin kverdict --target $(TARGET)
	install -D target/$(TARGET)/release/kverdict dist/kverdict
	readelf --program-headers dist/kverdict | awk '/INTERP/ { print "dist/kverdict is not static"; exit 1 }'
	dist/kverdict inspect

bench: bench-swap
bench-swap:
	cargo build --locked --release --workspace --example bench-swap
	target/release/examples/bench-swap
