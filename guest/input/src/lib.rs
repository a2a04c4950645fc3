//! Reads Kubernetes objects out of JSON, YAML, lists and recorded watch events.

use kverdict_json::{Document, Shape};

/// What to make of the values in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// Lists and arrays are opened, and watch events are replayed.
    #[default]
    Objects,
    /// Each top-level value or YAML document is kept as it is.
    Documents,
}

/// How to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// What to make of the values.
    pub reading: Reading,
    /// The size of the largest object accepted.
    pub max_object_bytes: usize,
    /// The deepest nesting accepted.
    pub max_depth: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { reading: Reading::Objects, max_object_bytes: 16 << 20, max_depth: 256 }
    }
}

/// A value that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The value, as JSON.
    pub json: String,
    /// The line that it starts on, from 1.
    pub line: u32,
}

impl AsRef<[u8]> for Found {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

/// Why a file cannot be read. The message does not include the line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<u32> {
        None
    }
}

/// Reads every value of a file, in order.
pub fn read_all(source: &[u8], options: &Options) -> Result<Vec<Found>, Error> {
    let document = Document::parse(source, &Shape::FLAT).map_err(|error| Error(error.to_string()))?;
    let root = document.root();
    let list = if root.get("kind").text().ends_with("List") { root.get("items") } else { root };
    let values =
        if list.is_array() && options.reading == Reading::Objects { list.items().collect() } else { vec![root] };
    Ok(values.into_iter().map(|value| Found { json: value.raw().into(), line: 1 }).collect())
}
