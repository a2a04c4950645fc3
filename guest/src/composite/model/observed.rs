//! A resource as it is in the cluster.

use kverdict_json::Json;

use super::{Condition, SecretBytes, Secrets, Value, condition};

/// A resource as it is in the cluster.
#[derive(Debug)]
pub struct Observed<'a> {
    pub(crate) object: Option<Json<'a>>,
    pub(crate) connection: Secrets,
}

impl<'a> Observed<'a> {
    /// The object.
    pub fn object(&self) -> Option<Value<'a>> {
        self.object.map(Value::from)
    }

    /// Its first condition of this type.
    pub fn condition(&self, type_: &str) -> Option<Condition> {
        Some(Condition::read(type_, &condition::first(self.object?, type_)?.into()))
    }

    /// One of its connection details.
    pub fn connection(&self, key: &str) -> Option<&SecretBytes> {
        self.connection.get(key)
    }
}
