//! Why a policy gave up.

use std::fmt;

use kverdict_json::TypeError;

/// Why a policy gave up. Its message becomes an event on the composite, so it must hold no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(super) reason: &'static str,
    pub(super) message: String,
}

impl Error {
    /// An error with the reason `PolicyError`.
    pub fn new(message: impl fmt::Display) -> Self {
        Self { reason: "PolicyError", message: message.to_string() }
    }

    /// Blames the step's `input`: the reason becomes `InvalidInput`.
    #[must_use]
    pub fn in_input(self) -> Self {
        Self { reason: "InvalidInput", message: format!("invalid input: {}", self.message) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<TypeError> for Error {
    fn from(error: TypeError) -> Self {
        Self::new(error)
    }
}
