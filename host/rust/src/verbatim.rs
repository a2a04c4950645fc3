//! Embeds JSON text in JSON output.

use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

pub trait Verbatim {
    fn embed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
}

impl Verbatim for String {
    fn embed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&RawValue>(self).map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl Verbatim for Option<String> {
    fn embed<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Some(text) => text.embed(serializer),
            None => serializer.serialize_none(),
        }
    }
}
