//! Kubernetes readiness verdicts from a sandboxed WebAssembly component.
//!
//! ```
//! use kverdict_host::{Policy, status};
//!
//! let policy = Policy::builtin()?;
//! let claim = r#"{"apiVersion":"v1","kind":"PersistentVolumeClaim","status":{"phase":"Pending"}}"#;
//! let verdict = policy.status(claim, &status::Options::default())?;
//! assert_ne!(verdict.status, status::Status::Ready);
//! # Ok::<(), kverdict_host::Error>(())
//! ```
//!
//! Each module holds the types of one interface of the WIT package. They serialize to the command's JSON output.

mod calls;
mod component;
mod digest;
mod engine;
mod error;
mod export;
#[rustfmt::skip]
mod generated {
    pub mod exports;
    pub mod types;
}
mod instance;
mod policy;
mod settings;
mod verbatim;

pub use component::{BUILTIN, BUILTIN_DIGEST};
pub use error::Error;
pub use generated::types::*;
pub use instance::Limits;
pub use policy::{Builder, Policy};

/// An enum of the WIT package, whose cases have names in JSON.
pub trait Named: Copy + 'static {
    /// Every case.
    const ALL: &'static [Self];

    /// The case's name in JSON.
    fn name(self) -> &'static str;

    /// The case with that name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|case| case.name() == name)
    }
}
