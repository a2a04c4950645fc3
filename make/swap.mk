# The test components, the static binary, and the benchmark of hot swapping.

.PHONY: test-components

test-components:
	UPDATE_COMPONENTS=1 cargo test --locked --workspace --test components
