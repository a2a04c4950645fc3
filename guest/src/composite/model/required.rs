//! Resources that the composite needs but does not compose.

use std::collections::BTreeMap;

use super::{Composite, Observed};

/// Which objects Crossplane is to fetch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selector {
    /// Their `apiVersion`.
    pub api_version: String,
    /// Their `kind`.
    pub kind: String,
    /// Their namespace. Crossplane 1 ignores it.
    pub namespace: Option<String>,
    /// Their name or labels.
    pub by: By,
}

/// How a [`Selector`] chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum By {
    /// The one with this name.
    Name(String),
    /// All that have these labels.
    Labels(BTreeMap<String, String>),
}

/// Crossplane's answer to a requirement.
#[derive(Clone, Copy, Debug)]
pub enum Required<'a> {
    /// It has not looked yet.
    NotFetched,
    /// What it found, which may be nothing.
    Items(&'a [Observed<'a>]),
}

impl<'a> Composite<'a> {
    /// Asks Crossplane to fetch objects and call again. Ask on every call, also once they have come.
    pub fn require(&mut self, name: &str, selector: Selector) {
        self.response.requirements.insert(name.into(), selector);
    }

    /// What was fetched under `name`.
    pub fn required(&self, name: &str) -> Required<'a> {
        self.request.required.get(name).map_or(Required::NotFetched, |items| Required::Items(items))
    }
}
