//! Builds the fault that a policy returns in place of an answer.

use kverdict_json::{SyntaxError, TypeError};

use crate::types::{Fault, FaultKind};

impl Fault {
    /// Something is wrong with the objects.
    pub fn input(message: impl Into<String>) -> Self {
        Self { kind: FaultKind::Input, message: message.into(), object: None, field: None, line: None }
    }

    /// Something is wrong with the option whose command-line name is `name`.
    pub fn option(name: &str, message: impl Into<String>) -> Self {
        Self { kind: FaultKind::Options, field: Some(name.into()), ..Self::input(message) }
    }

    /// Something is wrong with the user's rules.
    pub fn rules(message: impl Into<String>) -> Self {
        Self { kind: FaultKind::Rules, ..Self::input(message) }
    }

    /// Blames the object at `index`, so that a host can name its file and line.
    #[must_use]
    pub fn in_object(self, index: usize) -> Self {
        Self { object: u32::try_from(index).ok(), ..self }
    }
}

impl From<TypeError> for Fault {
    fn from(error: TypeError) -> Self {
        let message = error.to_string();
        Self { field: Some(error.field).filter(|field| !field.is_empty()), ..Self::input(message) }
    }
}

impl From<SyntaxError> for Fault {
    fn from(error: SyntaxError) -> Self {
        Self::input(error.to_string())
    }
}
