//! The engine's settings. The build script shares them, since compiled code only loads under the same ones.

pub fn config() -> wasmtime::Config {
    let mut config = wasmtime::Config::new();
    config.epoch_interruption(true).wasm_backtrace_max_frames(None).generate_address_map(false);
    config
}
