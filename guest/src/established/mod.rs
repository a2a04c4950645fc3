//! The CRD Established gate.

pub use crate::exports::kverdict::policy::established::*;

/// The CRD Established gate.
pub fn step(_: &[impl AsRef<[u8]>], _: &Options) -> Result<Report, Fault> {
    Err(Fault::input("not built yet"))
}
