//! Crossplane composites.

pub use crate::exports::kverdict::policy::composite::*;

/// Crossplane composites.
pub fn run(_: &[u8], _: &Options, _: Timestamp) -> Result<Report, Fault> {
    Err(Fault::input("not built yet"))
}
