//! Crossplane's messages in proto-JSON.

pub mod duration;
mod message;
pub mod numbers;
mod request;
pub mod response;

pub use request::Request;

/// The values of the `Ready` enum, by number.
const READY: [&str; 3] = ["READY_UNSPECIFIED", "READY_TRUE", "READY_FALSE"];
