//! The one engine of the process, and the clock behind its deadlines.

use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use wasmtime::Engine;

use crate::{Error, settings};

const TICK: Duration = Duration::from_millis(20);

static ENGINE: LazyLock<Result<Engine, String>> = LazyLock::new(|| {
    let engine = Engine::new(&settings::config()).map_err(|error| error.to_string())?;
    let ticking = engine.clone();
    let clock = move || {
        loop {
            thread::sleep(TICK);
            ticking.increment_epoch();
        }
    };
    thread::Builder::new().name("kverdict-clock".into()).spawn(clock).map_err(|error| error.to_string())?;
    Ok(engine)
});

pub fn engine() -> Result<&'static Engine, Error> {
    ENGINE.as_ref().map_err(|cause| Error::Engine(cause.clone()))
}

/// The ticks that last at least `deadline`. The first may be all but over already.
pub fn ticks(deadline: Duration) -> u64 {
    u64::from(u32::try_from(deadline.as_nanos().div_ceil(TICK.as_nanos())).unwrap_or(u32::MAX)) + 1
}
