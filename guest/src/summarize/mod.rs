//! Summary, aggregate and mirror of conditions.

pub use crate::exports::kverdict::policy::summarize::*;

/// Summary, aggregate and mirror of conditions.
pub fn run(_: &[impl AsRef<[u8]>], _: &Options) -> Result<Report, Fault> {
    Err(Fault::input("not built yet"))
}
