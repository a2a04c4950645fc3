//! A binding's status from its Works.

pub use crate::exports::kverdict::policy::fleet::*;

/// A binding's status from its Works.
pub fn fold(_: &[impl AsRef<[u8]>], _: Options, _: Timestamp) -> Result<Report, Fault> {
    Err(Fault::input("not built yet"))
}
