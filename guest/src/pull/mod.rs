//! The CRD pull plan.

pub use crate::exports::kverdict::policy::pull::*;

/// The CRD pull plan.
pub fn plan(_: &[impl AsRef<[u8]>], _: &[impl AsRef<[u8]>], _: &Options, _: Timestamp) -> Result<Report, Fault> {
    Err(Fault::input("not built yet"))
}
